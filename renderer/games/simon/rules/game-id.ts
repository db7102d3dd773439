import * as v from "valibot";
import { setupSchema, type SimonSetup } from "./game";

/** "1978-14" is won at 14, and "party-3" has three players. */
export function modeText({ mode, goal, players }: SimonSetup): string {
  return mode === "1978" ? `${mode}-${goal}` : mode === "party" ? `${mode}-${players}` : mode;
}

export function readSetup(
  text: string,
  seed: string,
  usual: Pick<SimonSetup, "goal" | "players">,
): SimonSetup | undefined {
  const [mode, size] = text.split("-");
  const chosen = size === undefined ? {} : { [mode === "party" ? "players" : "goal"]: Number(size) };
  const setup = v.safeParse(setupSchema, { ...usual, ...chosen, rulesVersion: 1, mode, seed });
  return setup.success ? setup.output : undefined;
}
