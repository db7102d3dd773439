import type { PlayerResult, Result } from "../../engine/results/result";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import type { OwnerSaves } from "../../engine/saves/store";
import { type Match, outcomeFor } from "./rules/match";
import { type CyclesSetup, rivalIn, rivals } from "./rules/setup";
import { career } from "./saves";

/** Each seated player's own result. A match in Together that is given up is nobody's. */
export function playerResultsOf(
  result: Result<CyclesSetup, RecordedTicks>,
  match: Match,
): PlayerResult<CyclesSetup, RecordedTicks>[] {
  const { players } = result.setup;
  if (!players) return [{ result }];
  if (match.winner === undefined) return [];
  return players.map(({ id, seat }) => ({ owner: id, result: { ...result, ...outcomeFor(match, seat) } }));
}

export function climbLadder({ setup, won, helped }: Result<CyclesSetup>, saves: OwnerSaves): void {
  const [rival, file] = [rivalIn(setup), saves.file(career.format)];
  if (!won || !rival) return;
  const [place, { beaten, helpedAgainst }] = [rivals.indexOf(rival) + 1, file.value];
  // Beating a later rival, reached by a game ID, does not advance the Career.
  if (place === beaten + 1)
    file.patch({ beaten: place, helpedAgainst: helped ? [...helpedAgainst, place] : helpedAgainst });
  else if (!helped) file.patch({ helpedAgainst: helpedAgainst.filter((other) => other !== place) });
}
