import { i18n } from "@lingui/core";

const nameLimit = 24;

type Named = readonly { name: string }[];

export function numberedName(number: number): string {
  return i18n.t("Player {number}", { number });
}

function isTaken(name: string, others: Named): boolean {
  return others.some((other) => other.name.toLowerCase() === name.toLowerCase());
}

/** Throws a message for the player if the name will not do. */
export function checkedName(text: string, others: Named): string {
  const name = text.normalize().replace(/\s+/g, " ").trim();
  if (name === "" || Array.from(name).length > nameLimit)
    throw new Error(i18n.t("A name has 1 to {limit} characters.", { limit: nameLimit }));
  if (isTaken(name, others)) throw new Error(i18n.t("There is already a player called {name}.", { name }));
  return name;
}

/** "Ann", or "Ann 2" if there is an Ann already. After "Player 1" comes "Player 2". */
export function freeName(wanted: string, others: Named): string {
  let name = Array.from(wanted.trim() || numberedName(1))
    .slice(0, nameLimit)
    .join("");
  const stem = Array.from(name.replace(/ \d{1,2}$/, ""))
    .slice(0, nameLimit - 3)
    .join("");
  for (let number = 2; isTaken(name, others); number++) name = `${stem} ${number}`;
  return name;
}
