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
import { Icon } from "../../ui/widgets/icon";
import { PlayerFace } from "../../ui/widgets/player-face";
import { TrophyMedal } from "../../ui/widgets/trophy-medal";
import { dismissNews, type News, newsAmong } from "../household/news";
import { cabinetOf } from "../trophies/cabinet";

interface Idea {
  sign: JSX.Element;
  text: string;
  action: string;
  act: () => void;
  dismiss?: () => void;
}

function newsIdea(news: News): Idea {
  const { game, contest, place, overtaking } = news;
  const { date, again, mode } = overtaking;
  const [action, path] = place.isHidden
    ? [i18n.t("Daily"), "/daily"]
    : date
      ? [i18n.t("Household"), "/household"]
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

/** News first, then a new trophy, then a game not tried yet, and then the trophy that is nearest. */
function ideaFor(games: readonly Game[], members: Member[]): Idea | undefined {
  const [news] = newsAmong(games, members, localDate(new Date()));
  if (news) return newsIdea(news);

  const trophies = games.flatMap((game) => game.trophies ?? []);
  const fresh = [...trophies, ...dailyTrophies].find(({ id }) => trophyCase.value.unseen.includes(id));
  if (fresh)
    return {
      sign: <TrophyMedal trophy={fresh} isEarned />,
      text: i18n.t("Trophy: {title}", { title: fresh.title() }),
      action: i18n.t("Look"),
      act: () => go("/trophies"),
    };

  const untried = games.find((game) => game.attempts().length === 0 && game.best() === undefined);
  if (untried)
    return {
      sign: <Icon name="hint" />,
      text: i18n.t("{game}: {result}", { game: untried.title(), result: untried.tagline() }),
      action: i18n.t("Try it"),
      act: () => go(pathOf(untried)),
    };

  const [nearest] = cabinetOf(games)
    .flatMap(({ game, entries }) =>
      entries.flatMap(({ trophy, progress, goal }) =>
        progress < goal ? { game, trophy, share: progress / goal } : [],
      ),
    )
    .sort((a, b) => b.share - a.share);
  return (
    nearest && {
      sign: <TrophyMedal trophy={nearest.trophy} isEarned={false} share={nearest.share} />,
      text: nearest.game
        ? i18n.t("{game}: {result}", { game: nearest.game.title(), result: nearest.trophy.about() })
        : nearest.trophy.about(),
      action: i18n.t("Try it"),
      act: () => go(nearest.game ? pathOf(nearest.game) : "/daily"),
    }
  );
}

export function Suggestion(): JSX.Element {
  const games = useContext(ArcadeGames);
  // It reads most of a player's saves, so it waits until the launcher is on screen. Only news needs the others'.
  const [members, setMembers] = useState<Member[]>();
  useEffect(
    () =>
      void firstScreenShown()
        .then(() => (overtakings.value.length > 0 ? household() : []))
        .then(setMembers),
    [currentPlayer().id],
  );
  const idea = members && ideaFor(games, members);
  return (
    <div class={`sheet suggestion ${idea?.dismiss ? "news" : ""}`}>
      {idea?.sign}
      <p>{idea?.text}</p>
      {idea && (
        <Button primary={idea.dismiss !== undefined} onClick={idea.act}>
          {idea.action}
        </Button>
      )}
      {idea?.dismiss && <IconButton icon="close" label={i18n.t("Dismiss")} onClick={idea.dismiss} />}
    </div>
  );
}
