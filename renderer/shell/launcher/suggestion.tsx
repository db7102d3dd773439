import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { freshSeed } from "../../engine/ids/game-id";
import { allPlayers } from "../../engine/players/players";
import { stampOn } from "../../engine/results/calendar";
import { daily } from "../../engine/results/daily";
import { localDate } from "../../engine/results/daily-history";
import { dailyTrophies } from "../../engine/results/daily-trophies";
import { type Overtaking, overtakings } from "../../engine/results/standings";
import { trophyCase } from "../../engine/results/trophies";
import { notifyProblem } from "../../engine/system/notices";
import { dateInWords } from "../../engine/text/words";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { describeStanding, type Game, modeOf, pathOf } from "../../ui/game/contract";
import { firstScreenShown } from "../../ui/loading";
import { go } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { Icon } from "../../ui/widgets/icon";
import { PlayerFace } from "../../ui/widgets/player-face";
import { TrophyMedal } from "../../ui/widgets/trophy-medal";
import { cabinetOf } from "../trophies/cabinet";

interface Idea {
  sign: JSX.Element;
  text: string;
  action: string;
  act: () => void;
  dismiss?: () => void;
}

function newsIdea(games: readonly Game[], news: Overtaking): Idea | undefined {
  const [player, game] = [
    allPlayers().find(({ id }) => id === news.by),
    games.find(({ id }) => id === news.game),
  ];
  const mode = game && modeOf(game, news.mode);
  const { source } = news;
  const wouldSpoil = source?.date === localDate(new Date()) && !stampOn(daily.value, source.date, source.key);
  if (!player || !game || !mode || wouldSpoil) return undefined;
  const dismiss = (): void => overtakings.set(overtakings.value.filter((other) => other !== news));
  const { date, again, key, score } = news;
  const contest = date
    ? i18n.t("the daily of {date}", { date: dateInWords(date, { day: "numeric", month: "long" }) })
    : (game.recordEntries().find((entry) => entry.key === key)?.label ?? mode.label());
  return {
    sign: <PlayerFace player={player} />,
    text: i18n.t("{name} has passed you in {game}, {contest}: {score}", {
      name: player.name,
      game: game.title(),
      contest,
      score: date ? mode.describe(score) : describeStanding(mode, score),
    }),
    action: date ? i18n.t("Household") : i18n.t("Try again"),
    dismiss,
    act() {
      dismiss();
      if (date || mode.tally) go(date ? "/household" : pathOf(game));
      else
        void game
          .startById({ mode: again.mode, seed: again.seed ?? freshSeed() }, { kind: "play" })
          .catch(notifyProblem);
    },
  };
}

/** News first, then a new trophy, then a game not tried yet, and then the trophy that is nearest. */
function ideaFor(games: readonly Game[]): Idea | undefined {
  const [news] = overtakings.value.toReversed().flatMap((each) => newsIdea(games, each) ?? []);
  if (news) return news;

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
  // It reads most of a player's saves, so it waits until the launcher is on screen.
  const [isDue, setDue] = useState(false);
  useEffect(() => void firstScreenShown().then(() => setDue(true)), []);
  const idea = isDue ? ideaFor(games) : undefined;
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
