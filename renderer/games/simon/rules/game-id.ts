import * as v from "valibot";
import { setupSchema, type SimonSetup, starterGoals } from "./game";

const sizes: Record<string, "goal" | "players" | "rung" | undefined> = {
  "1978": "goal",
  party: "players",
  starter: "rung",
  challenge: "rung",
};

/** "1978-14" is won at 14, "party-3" has three players, "starter-6" is won at 6, and "challenge-9" is the ninth. */
export function modeText(setup: SimonSetup): string {
  const size = sizes[setup.mode];
  return size ? `${setup.mode}-${setup[size]}` : setup.mode;
}

export function readSetup(
  text: string,
  seed: string,
  usual: Pick<SimonSetup, "goal" | "players">,
): SimonSetup | undefined {
  const [mode = "", size] = text.split("-");
  const first = sizes[mode] === "rung" ? { rung: mode === "starter" ? starterGoals.first : 1 } : {};
  const chosen = size === undefined ? first : { [sizes[mode] ?? "goal"]: Number(size) };
  const setup = v.safeParse(setupSchema, { ...usual, ...chosen, rulesVersion: 1, mode, seed });
  return setup.success ? setup.output : undefined;
}
