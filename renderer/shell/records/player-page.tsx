import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { currentPlayer } from "../../engine/players/players";
import { at, sum } from "../../engine/rules/lists";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { describeBest, pathOf } from "../../ui/game/contract";
import { Figure } from "../../ui/widgets/figure";
import { Icon } from "../../ui/widgets/icon";
import { Cover, Picture } from "../../ui/widgets/picture";
import { PlayerFace } from "../../ui/widgets/player-face";
import { FamilyPage } from "../family-page";
import { loadedGame } from "../routes/game-loading";
import { cabinetOf } from "../trophies/cabinet";
import { hasTrend, type Played, playedIn } from "./played";

/** The latest scores, with better always higher. */
function Trend({ played: { game, entry, record } }: { played: Played }): JSX.Element {
  const scores = record.recent.slice(-30);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const [best, worst] = entry.mode.lowerIsBetter ? [low, high] : [high, low];
  const points = scores.map(
    (score, index) =>
      [
        4 + (index * 192) / (scores.length - 1),
        best === worst ? 30 : 6 + (48 * (score - best)) / (worst - best),
      ] as const,
  );
  return (
    <li class="sheet trend">
      <h3>
        <bdi>{i18n.t("{game}: {result}", { game: game.title(), result: entry.label })}</bdi>
      </h3>
      <svg viewBox="0 0 200 60" aria-hidden="true">
        <polygon points={`4,60 ${points.join(" ")} 196,60`} />
        <polyline points={points.join(" ")} />
        <circle cx="196" cy={points.at(-1)?.[1]} r="3" />
      </svg>
      <p class="muted">
        {i18n.t("From {first} to {last} in {count, plural, other {# games}}", {
          first: entry.mode.describe(at(scores, 0)),
          last: entry.mode.describe(scores.at(-1) ?? 0),
          count: scores.length,
        })}
      </p>
    </li>
  );
}

function ReplayCard({ played: { game, entry, record } }: { played: Played }): JSX.Element {
  const which = game.hasReplay(entry.key, "best") ? "best" : "last";
  const loaded = loadedGame(game);
  const paint = useMemo(() => loaded?.pictureOf(entry.key, which), [loaded, entry.key, currentPlayer().id]);
  return (
    <li>
      <a class="sheet" href={`#${pathOf(game)}/replay/${entry.key}/${which}`}>
        <Picture paint={paint} />
        <p class="row">
          <Icon name="play" /> <bdi>{entry.label}</bdi> <b>{describeBest(entry.mode, record)}</b>
        </p>
      </a>
    </li>
  );
}

export function PlayerPage(): JSX.Element {
  const games = useContext(ArcadeGames);
  const favourites = games.map(playedIn);
  const all = favourites.flat();
  const trends = favourites.flatMap((own) => own.find(hasTrend) ?? []).slice(0, 4);
  const replays = favourites
    .flatMap((own) => own.filter(({ game, entry }) => game.hasReplay(entry.key, "last")).slice(0, 2))
    .slice(0, 8);
  const trophies = cabinetOf(games).flatMap(({ entries }) =>
    entries.filter(({ isEarned }) => isEarned),
  ).length;
  const count = sum(all.map(({ record }) => record.played));
  return (
    <FamilyPage>
      <div class="sheet profile">
        <PlayerFace player={currentPlayer()} />
        <h2>
          <bdi>{currentPlayer().name}</bdi>
        </h2>
        {count === 0 ? (
          <p class="muted">{i18n.t("Finish any game, and your bests and replays will gather here.")}</p>
        ) : (
          <>
            <Figure
              value={i18n.number(count)}
              caption={i18n.t("{count, plural, one {game played} other {games played}}", { count })}
            />
            {trophies > 0 && (
              <Figure
                value={trophies}
                caption={i18n.t("{trophies, plural, one {trophy} other {trophies}}", { trophies })}
              />
            )}
          </>
        )}
      </div>
      <ul class="bests">
        {games.map((game) => {
          const best = game.best();
          return (
            <li key={game.id}>
              <a class="sheet" href={`#/records/${game.id}`}>
                <Cover game={game} />
                <p>
                  <span class="muted">{game.title()}</span> {best && <strong>{best}</strong>}
                </p>
              </a>
            </li>
          );
        })}
      </ul>
      {trends.length > 0 && (
        <section>
          <h2>{i18n.t("Latest scores")}</h2>
          <ul class="bests">
            {trends.map((played) => (
              <Trend key={played.game.id} played={played} />
            ))}
          </ul>
        </section>
      )}
      {replays.length > 0 && (
        <section>
          <h2>{i18n.t("Replays")}</h2>
          <ul class="replay-cards">
            {replays.map((played) => (
              <ReplayCard key={played.game.id + played.entry.key} played={played} />
            ))}
          </ul>
        </section>
      )}
    </FamilyPage>
  );
}
