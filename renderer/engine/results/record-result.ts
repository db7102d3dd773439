import type { Bookkeeping } from "../attempts/game-rules";
import { isCounted } from "../attempts/purpose";
import { OwnerSaves } from "../saves/store";
import { daily } from "./daily";
import { withDailyResult } from "./daily-history";
import { emptyRecord, isNewBest, withResult } from "./records";
import type { Result } from "./result";

/** The one way by which an ending reaches a player's saves. Returns whether it is a new best. */
export function recordResult<Setup, State, Move>(
  game: Bookkeeping<Setup, State, Move>,
  saves: OwnerSaves,
  result: Result<Setup, Move>,
  state: State,
): boolean {
  const { mode, purpose, won, score, hinted, setup, moves } = result;
  if (!isCounted(purpose)) return false;

  if (purpose.kind === "daily") {
    const history = saves.file(daily.format);
    const first = history.value.results[purpose.date]?.[game.id];
    // A daily has one result. Only its own attempt can go on from a loss, by undo.
    if (first && (first.won || result.countedTimeMs === undefined)) return false;
    history.set(withDailyResult(history.value, purpose.date, game.id, { won, score, hinted }));
  }

  const [records, replays] = [saves.file(game.formats.records), saves.file(game.formats.replays)];
  const ranking = game.modes.find(({ id }) => id === mode) ?? {};
  const key = game.identify(setup).record ?? mode;
  const before = records.value[key] ?? emptyRecord;
  const isBest = isNewBest(before, result, ranking);
  const last = { setup, moves };
  records.patch({ [key]: withResult(before, result, ranking) });
  replays.patch({ [key]: { last, best: isBest ? last : replays.value[key]?.best } });
  game.onResult?.(result, saves, state);
  return isBest;
}
