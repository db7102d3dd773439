import { i18n } from "@lingui/core";
import type { Member, Player } from "../../engine/players/players";
import { stampOn } from "../../engine/results/calendar";
import { daily } from "../../engine/results/daily";
import { dailyStanding } from "../../engine/results/standings";
import { at } from "../../engine/rules/lists";
import { describeStanding, type Game, modeOf, type RecordEntry } from "../../ui/game/contract";
import { describeDaily, type GameDaily } from "../daily/dailies";

export interface Place {
  player: Player;
  text: string;
  merit: number;
  isHidden: boolean;
}

export interface Contest {
  key: string;
  label: string;
  places: Place[];
  /** The contests that it sums up. */
  parts?: Contest[];
}

const bestFirst = (places: Place[]): Place[] => places.sort((a, b) => b.merit - a.merit);

const unranked = -1e9;
const hiddenScore = (): string => i18n.t("Play it to see");

/** A player's place in a mode or a course. Its number is hidden, and never its rank, if it is that of a daily that the current player has still to play. */
export function placeIn(
  game: Game,
  entry: RecordEntry,
  { player, read }: Member,
  today: string,
): Place | undefined {
  const standing = game.standingIn(entry, read);
  if (!standing) return undefined;
  const { bestDaily } = game.recordOf(entry.key, read);
  const isHidden = bestDaily?.date === today && !stampOn(daily.value, today, bestDaily.key);
  const text = isHidden ? hiddenScore() : describeStanding(entry.mode, standing.score);
  return { player, merit: standing.merit, text, isHidden };
}

export function placeInDaily(own: GameDaily, date: string, { player, read }: Member): Place | undefined {
  const text = describeDaily(own, date, read(daily.format));
  if (text === undefined) return undefined;
  const merit = dailyStanding(read, date, own.key, modeOf(own.game, own.mode) ?? {})?.merit ?? unranked;
  const isHidden = !stampOn(daily.value, date, own.key);
  return { player, merit, text: isHidden ? hiddenScore() : text, isHidden };
}

export function contestsIn(game: Game, members: Member[], today: string): Contest[] {
  const entries = new Map(
    members.flatMap(({ read }) => game.recordEntries(read)).map((entry) => [entry.key, entry]),
  );
  return [...entries.values()].map((entry) => ({
    ...entry,
    places: bestFirst(members.flatMap((member) => placeIn(game, entry, member, today) ?? [])),
  }));
}

export function dailyContest(own: GameDaily, date: string, members: Member[]): Contest {
  const places = members.flatMap((member) => placeInDaily(own, date, member) ?? []);
  return { key: own.key, label: own.label(), places: bestFirst(places) };
}

/** Those who share the first place. */
export function leadersOf(places: Place[]): Player[] {
  return places.flatMap(({ player, merit }) =>
    merit === places[0]?.merit && merit > unranked ? player : [],
  );
}

/** A game's rows on the board. Levels with records of their own share one, which counts the bests held on them. */
export function rowsOf(game: Game, contests: Contest[]): Contest[] {
  const levels = contests.filter(({ key, places }) => !modeOf(game, key) && places.length > 0);
  const leaders = levels.flatMap(({ places }) => leadersOf(places));
  const entrants = new Set(levels.flatMap(({ places }) => places.map(({ player }) => player)));
  const tallies = [...entrants].map((player): Place => {
    const count = leaders.filter((leader) => leader === player).length;
    const text = i18n.t("{count, plural, one {# best} other {# bests}}", { count });
    return { player, merit: count, text, isHidden: false };
  });
  return [
    ...contests.filter((contest) => !levels.includes(contest)),
    { key: game.id, label: at(game.modes, 0).label(), places: bestFirst(tallies), parts: levels },
  ].filter(({ places }) => places.length > 0);
}
