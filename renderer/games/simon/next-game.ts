import { freshSeed } from "../../engine/ids/game-id";
import { type Game, unfinishedNamed } from "../../ui/game/contract";
import { challengeName } from "./names";
import { type SimonMode, starterGoals } from "./rules/game";

/** The mode of the game that Play starts: Starter's goal grows with each win. */
export function nextOf(game: Game, mode: SimonMode): string {
  if (mode === "starter")
    return `starter-${Math.min(starterGoals.last, starterGoals.first + game.recordOf(mode).won)}`;
  return mode;
}

/** A challenge that is under way is taken up again. */
export function playChallenge(game: Game, number: number): void {
  const underWay = unfinishedNamed(game, challengeName(number));
  void (underWay
    ? game.resume(underWay.id)
    : game.startById({ mode: `challenge-${number}`, seed: freshSeed() }, { kind: "play" }));
}
