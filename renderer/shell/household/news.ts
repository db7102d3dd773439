import { i18n } from "@lingui/core";
import { currentPlayer, type Member } from "../../engine/players/players";
import { isSameContest, type Overtaking, overtakings } from "../../engine/results/standings";
import { dateInWords } from "../../engine/text/words";
import type { Game } from "../../ui/game/contract";
import { type Place, placeIn, placeInDaily } from "./contests";

/** Someone who has passed the current player, with the place that the board now gives them. */
export interface News {
  overtaking: Overtaking;
  game: Game;
  contest: string;
  place: Place;
}

type Lookup = { contest: string; placeOf(member: Member): Place | undefined } | undefined;

function contestOf(game: Game, { key, date }: Overtaking, today: string): Lookup {
  if (date === undefined) {
    const entry = game.recordEntries().find((each) => each.key === key);
    return entry && { contest: entry.label, placeOf: (member) => placeIn(game, entry, member, today) };
  }
  const own = game.dailies?.find((each) => each.key === key);
  return (
    own && {
      contest: i18n.t("the daily of {date}", { date: dateInWords(date, { day: "numeric", month: "long" }) }),
      placeOf: (member) => placeInDaily({ ...own, game }, date, member),
    }
  );
}

/** The latest first. It is news for as long as the other player is still ahead. */
export function newsAmong(games: readonly Game[], members: Member[], today: string): News[] {
  return overtakings.value.toReversed().flatMap((overtaking) => {
    const game = games.find(({ id }) => id === overtaking.game);
    const found = game && contestOf(game, overtaking, today);
    const [place, own] = [overtaking.by, currentPlayer().id].map((id) => {
      const member = members.find(({ player }) => player.id === id);
      return member && found?.placeOf(member);
    });
    return found && place && own && place.merit > own.merit
      ? { overtaking, game, contest: found.contest, place }
      : [];
  });
}

/** With any other news of the same contest. */
export function dismissNews({ overtaking }: News): void {
  overtakings.set(overtakings.value.filter((other) => !isSameContest(other, overtaking)));
}
