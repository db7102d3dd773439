import { i18n } from "@lingui/core";
import { tidyName } from "../text/plain-text";

const nameLimit = 24;

type Named = readonly { name: string }[];

export function numberedName(number: number): string {
  return i18n.t("Player {number}", { number });
}

function isTaken(name: string, others: Named): boolean {
  return others.some((other) => tidyName(other.name).toLowerCase() === name.toLowerCase());
}

/** Throws a message for the player if the name will not do. */
export function checkedName(text: string, others: Named): string {
  const name = tidyName(text);
  if (name === "" || Array.from(name).length > nameLimit)
    throw new Error(i18n.t("A name has 1 to {limit} characters.", { limit: nameLimit }));
  if (isTaken(name, others)) throw new Error(i18n.t("There is already a player called {name}.", { name }));
  return name;
}

function cutTo(limit: number, name: string): string {
  return Array.from(name).slice(0, limit).join("").trimEnd();
}

/** "Ann", or "Ann 2" if there is an Ann already. After "Player 1" comes "Player 2". */
export function freeName(wanted: string, others: Named): string {
  let name = cutTo(nameLimit, tidyName(wanted) || numberedName(1));
  const stem = cutTo(nameLimit - 3, name.replace(/ \d{1,2}$/, ""));
  for (let number = 2; isTaken(name, others); number++) name = `${stem} ${number}`;
  return name;
}
