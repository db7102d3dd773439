import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { freshSeed } from "../../engine/ids/game-id";
import { currentPlayer, household, type Member } from "../../engine/players/players";
import { localDate } from "../../engine/results/daily-history";
import { dailyTrophies } from "../../engine/results/daily-trophies";
import { overtakings } from "../../engine/results/standings";
import { trophyCase } from "../../engine/results/trophies";
import { notifyProblem } from "../../engine/system/notices";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { type Game, modeOf, pathOf } from "../../ui/game/contract";
import { firstScreenShown } from "../../ui/loading";
import { go } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { PlayerFace } from "../../ui/widgets/player-face";
import { TrophyMedal } from "../../ui/widgets/trophy-medal";
import { dismissNews, type News, newsAmong } from "../household/news";

interface Item {
  sign: JSX.Element;
  text: string;
  action: string;
  act: () => void;
  dismiss?: () => void;
}

function overtakingItem(news: News): Item {
  const { game, contest, place, overtaking } = news;
  const { date, again, mode } = overtaking;
  const [action, path] = place.isHidden
    ? [i18n.t("Daily"), "/daily"]
    : date
      ? [i18n.t("Family"), "/household"]
      : [
          i18n.t("Try again"),
          again.screen ? `${pathOf(game)}/${again.screen}` : modeOf(game, mode)?.tally && pathOf(game),
        ];
  return {
    sign: <PlayerFace player={place.player} />,
    text: i18n.t("{name} has passed you in {game}, {contest}: {score}", {
      name: place.player.name,
      game: game.title(),
      contest,
      score: place.text,
    }),
    action,
    dismiss: () => dismissNews(news),
    act() {
      dismissNews(news);
      if (path) go(path);
      else
        void game
          .startById({ mode: again.mode, seed: again.seed ?? freshSeed() }, { kind: "play" })
          .catch(notifyProblem);
    },
  };
}

/** Someone who has passed the player, or else a trophy not yet seen. */
function itemFor(games: readonly Game[], members: Member[]): Item | undefined {
  const [news] = newsAmong(games, members, localDate(new Date()));
  if (news) return overtakingItem(news);

  const trophies = games.flatMap((game) => game.trophies ?? []);
  const fresh = [...trophies, ...dailyTrophies].find(({ id }) => trophyCase.value.unseen.includes(id));
  return (
    fresh && {
      sign: <TrophyMedal trophy={fresh} isEarned />,
      text: i18n.t("Trophy: {title}", { title: fresh.title() }),
      action: i18n.t("Look"),
      act: () => go("/trophies"),
    }
  );
}

export function NewsLine(): JSX.Element | null {
  const games = useContext(ArcadeGames);
  // The others' saves are read only if one of them has passed this player, and not before the launcher is on screen.
  const [members, setMembers] = useState<Member[]>();
  useEffect(
    () =>
      void firstScreenShown()
        .then(() => (overtakings.value.length > 0 ? household() : []))
        .then(setMembers),
    [currentPlayer().id],
  );
  const item = members && itemFor(games, members);
  if (!item) return null;
  return (
    <div class="sheet news-line">
      {item.sign}
      <p>{item.text}</p>
      <Button primary onClick={item.act}>
        {item.action}
      </Button>
      {item.dismiss && <IconButton icon="close" label={i18n.t("Dismiss")} onClick={item.dismiss} />}
    </div>
  );
}
