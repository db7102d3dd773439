import { freshSeed } from "../../engine/ids/game-id";
import { winsEarned } from "../../engine/results/records";
import { type Game, unfinishedAt } from "../../ui/game/contract";
import { modeLooks } from "./modes";
import { type SimonMode, starterGoals } from "./rules/modes";

/** The mode part of the ID of the game that Play starts, such as "starter-7" after two wins. */
export function nextModeText(game: Game, mode: SimonMode): string {
  if (modeLooks[mode].goalGrowsWithWins)
    return `${mode}-${Math.min(starterGoals.last, starterGoals.first + winsEarned(game.recordOf(mode)))}`;
  return mode;
}

/** A challenge that is under way is resumed, unless it was opened by its ID and so can earn no stars. */
export function playChallenge(game: Game, number: number): void {
  const mode = `challenge-${number}`;
  const underWay = unfinishedAt(game, mode);
  void (underWay?.purpose.kind === "play"
    ? game.resume(underWay.id)
    : game.startById({ mode, seed: freshSeed() }, { kind: "play" }));
}
