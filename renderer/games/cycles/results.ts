import type { PlayerResult, Result } from "../../engine/results/result";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import type { OwnerSaves } from "../../engine/saves/store";
import { type Match, outcomeFor } from "./rules/match";
import { type CyclesSetup, rivalIn, rivals } from "./rules/setup";
import { career } from "./saves";

/** Each seated player's own result. A match with stabilisers in any seat sets no best. */
export function playerResultsOf(
  result: Result<CyclesSetup, RecordedTicks>,
  match: Match,
): PlayerResult<CyclesSetup, RecordedTicks>[] {
  const { players, stabilised = [] } = result.setup;
  const own = { ...result, hinted: stabilised.length > 0 };
  return (
    players?.map(({ id, seat }) => ({ owner: id, result: { ...own, ...outcomeFor(match, seat) } })) ?? [
      { result: own },
    ]
  );
}

export function climbLadder({ setup, won }: Result<CyclesSetup>, saves: OwnerSaves): void {
  const [rival, file] = [rivalIn(setup), saves.file(career.format)];
  // Beating a later rival, reached by a game ID, does not advance the Career.
  if (won && rival && rival === rivals[file.value.beaten]) file.patch({ beaten: file.value.beaten + 1 });
}
