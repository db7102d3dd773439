import type { GameOf } from "../ui/game/contract";
import type { Origin } from "./board/schemas";

/** An own level resumes where it was left, but a test from the editor always begins at the start. */
export async function startOwn<Setup>(game: GameOf<Setup>, setup: Setup, origin: Origin): Promise<void> {
  if (origin !== "editor") return game.start(setup);
  for (const { id, purpose } of game.attempts()) if (purpose.kind === "test") await game.giveUp(id);
  return game.start(setup, { kind: "test" });
}
