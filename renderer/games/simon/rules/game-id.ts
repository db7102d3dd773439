import * as v from "valibot";
import { setupEntries, setupSchema, type SimonSetup } from "./game";
import { modeRules } from "./modes";

/** "1978-14" is won at 14, "party-3" has three players, "starter-6" is won at 6, and "challenge-9" is the ninth. */
export function modeText(setup: SimonSetup): string {
  const { numberInId } = modeRules[setup.mode];
  return numberInId ? `${setup.mode}-${setup[numberInId]}` : setup.mode;
}

export function readSetup(
  text: string,
  seed: string,
  usual: Pick<SimonSetup, "goal" | "players">,
): SimonSetup | undefined {
  const [mode, number] = text.split("-");
  if (!v.is(setupEntries.mode, mode)) return undefined;
  const { numberInId = "goal", firstRung } = modeRules[mode];
  const first = firstRung === undefined ? {} : { rung: firstRung };
  const chosen = number === undefined ? first : { [numberInId]: Number(number) };
  const setup = v.safeParse(setupSchema, { ...usual, ...chosen, rulesVersion: 1, mode, seed });
  return setup.success ? setup.output : undefined;
}
