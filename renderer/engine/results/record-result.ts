import type { Bookkeeping } from "../attempts/game-rules";
import { isCounted } from "../attempts/purpose";
import type { OwnerSaves } from "../saves/store";
import { announce, watchStanding } from "./announcements";
import { stampOn } from "./calendar";
import { daily } from "./daily";
import { withDailyResult } from "./daily-history";
import { emptyRecord, isNewBest, withResult } from "./records";
import type { Result } from "./result";
import { dailyStanding, standingIn } from "./standings";
import { watchTrophies } from "./trophies";

/** The one way by which an ending reaches a player's saves. Returns whether it is a new best. */
export function recordResult<Setup, State, Move>(
  game: Bookkeeping<Setup, State, Move>,
  saves: OwnerSaves,
  result: Result<Setup, Move>,
  state: State,
): boolean {
  const { mode, purpose, won, score, hinted, helped, setup, moves } = result;
  if (!isCounted(purpose)) return false;
  const ranking = game.modes.find(({ id }) => id === mode) ?? {};
  const { id, record, screen } = game.identify(setup);
  const key = record ?? mode;
  const asDaily = purpose.kind === "daily" ? { ...purpose, key: purpose.key ?? game.id } : undefined;
  const news = { game: game.id, mode, key, again: { mode: id.mode, seed: record && id.seed, screen } };
  const trophiesEarned = watchTrophies(game, saves);
  const comparisons = [
    watchStanding(saves, (read) => standingIn(read, game.formats.records, key, ranking), news),
  ];

  if (asDaily) {
    const { date, key: dailyKey, isLate } = asDaily;
    const history = saves.file(daily.format);
    // A daily has one result. Only its own attempt can go on from a loss, by undo.
    const goesOn = result.countedTimeMs !== undefined && !history.value.results[date]?.[dailyKey]?.won;
    if (stampOn(history.value, date, dailyKey) && !goesOn) return false;
    comparisons.push(
      watchStanding(saves, (read) => dailyStanding(read, date, dailyKey, ranking), {
        ...news,
        key: dailyKey,
        date,
      }),
    );
    history.set(
      withDailyResult(
        history.value,
        date,
        dailyKey,
        { won, score, hinted, ...(helped && { helped }) },
        isLate,
      ),
    );
  }

  const [records, replays] = [saves.file(game.formats.records), saves.file(game.formats.replays)];
  const before = records.value[key] ?? emptyRecord;
  const isBest = isNewBest(before, result, ranking);
  const last = { setup, moves };
  records.patch({
    [key]: withResult(before, result, ranking, asDaily && { date: asDaily.date, key: asDaily.key }),
  });
  replays.patch({ [key]: { last, best: isBest ? last : replays.value[key]?.best } });
  if (!result.mayBeKnown) game.onResult?.(result, saves, state);
  for (const trophy of trophiesEarned(result, state)) announce({ owner: saves.owner, trophy });
  const told = new Set<string>();
  for (const compare of comparisons) void compare(told);
  return isBest;
}
