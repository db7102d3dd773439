import { i18n } from "@lingui/core";
import type { Member, Player } from "../../engine/players/players";
import { stampOn } from "../../engine/results/calendar";
import { daily } from "../../engine/results/daily";
import { dailyStanding } from "../../engine/results/standings";
import type { SaveReader } from "../../engine/saves/format";
import { describeStanding, type Game, modeOf, type RecordEntry } from "../../ui/game/contract";
import { describeDaily, type GameDaily } from "../daily/dailies";

interface Place {
  player: Player;
  text: string;
  merit: number;
}

export interface Contest {
  key: string;
  label: string;
  places: Place[];
}

const bestFirst = (places: Place[]): Place[] => places.sort((a, b) => b.merit - a.merit);

const unranked = -1e9;
const withHiddenScore = (player: Player): Place => ({
  player,
  text: i18n.t("Play it to see"),
  merit: unranked,
});

/** Whether a best may be someone's score in a daily that the current player has still to play. */
function wouldSpoil(
  game: Game,
  { mode }: RecordEntry,
  score: number,
  read: SaveReader,
  today: string,
): boolean {
  return (game.dailies ?? []).some(
    ({ key, mode: its }) =>
      its === mode.id &&
      !stampOn(daily.value, today, key) &&
      read(daily.format).results[today]?.[key]?.score === score,
  );
}

export function contestsIn(game: Game, members: Member[], today: string): Contest[] {
  const entries = new Map(
    members.flatMap(({ read }) => game.recordEntries(read)).map((entry) => [entry.key, entry]),
  );
  return [...entries.values()].map((entry) => ({
    ...entry,
    places: bestFirst(
      members.flatMap(({ player, read }) => {
        const standing = game.standingIn(entry, read);
        if (standing && wouldSpoil(game, entry, standing.score, read, today)) return withHiddenScore(player);
        return standing
          ? { player, merit: standing.merit, text: describeStanding(entry.mode, standing.score) }
          : [];
      }),
    ),
  }));
}

/** Until the player has had their own go, it tells only who else has. */
export function dailyContest(own: GameDaily, date: string, members: Member[]): Contest {
  const isOpen = stampOn(daily.value, date, own.key) !== undefined;
  const places = members.flatMap(({ player, read }) => {
    const text = describeDaily(own, date, read(daily.format));
    if (text === undefined) return [];
    const merit = dailyStanding(read, date, own.key, modeOf(own.game, own.mode) ?? {})?.merit ?? unranked;
    return isOpen ? { player, text, merit } : withHiddenScore(player);
  });
  return { key: own.key, label: own.label(), places: bestFirst(places) };
}

/** Those who share the first place. */
export function leadersOf(places: Place[]): Player[] {
  return places.flatMap(({ player, merit }) =>
    merit === places[0]?.merit && merit > unranked ? player : [],
  );
}
