import type { Attempt } from "../../engine/attempts/attempt";
import { dailyName } from "../../engine/text/words";
import type { GameOf } from "./contract";
import { askToReplace } from "./replace-question";

/** Starts a daily again as practice. It must have its result first, since practice would give its secret away. */
export async function restartDaily<Setup, State, Move>(
  game: GameOf<Setup>,
  { id, setup, purpose, outcome, paused }: Attempt<Setup, State, Move>,
): Promise<void> {
  if (!outcome) {
    const isAtStart = !game.attempts().some((listed) => listed.id === id && listed.hasBegun);
    if (isAtStart) return void (paused.value = false);
    if (purpose.kind === "daily" && !(await askToReplace(dailyName(purpose.date)))) return;
    await game.giveUp(id);
  }
  await game.start(setup, { kind: "practice" });
}
