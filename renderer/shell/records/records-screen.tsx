import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { at } from "../../engine/rules/lists";
import { clockTime } from "../../engine/text/words";
import { ArcadeGames } from "../../ui/game/arcade-games";
import {
  describeBest,
  type Game,
  pathOf,
  playedEntriesOf,
  type RecordEntry,
  type ReplayKind,
} from "../../ui/game/contract";
import { go } from "../../ui/router";
import { Button } from "../../ui/widgets/button";
import { FamilyPage } from "../family-page";
import { BarChart } from "./bar-chart";

export function RecordsScreen({ gameId }: { gameId: string }): JSX.Element {
  const games = useContext(ArcadeGames);
  const game = games.find(({ id }) => id === gameId) ?? at(games, 0);
  const entries = playedEntriesOf(game);
  return (
    <FamilyPage back="/records">
      <h2>{game.title()}</h2>
      <div class="sheet">
        {entries.length === 0 && <p class="muted">{i18n.t("Nothing to show yet.")}</p>}
        <table class="records" hidden={entries.length === 0}>
          <thead>
            <tr>
              {[
                i18n.t("Mode"),
                i18n.t("Played"),
                i18n.t("Won"),
                i18n.t("Best"),
                i18n.t("Fastest win"),
                i18n.t("Replays"),
              ].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <RecordRow key={entry.key} game={game} entry={entry} />
            ))}
          </tbody>
        </table>
      </div>
      <div class="charts">
        {game.charts().map((chart) => (
          <BarChart key={chart.title} chart={chart} />
        ))}
      </div>
    </FamilyPage>
  );
}

function RecordRow({
  game,
  entry: { key, mode, label: title },
}: {
  game: Game;
  entry: RecordEntry;
}): JSX.Element {
  const record = game.recordOf(key);
  const { played, won, bestTimeMs } = record;
  const replay = (which: ReplayKind, label: string, name: string): JSX.Element => (
    <Button
      icon="play"
      aria-label={name}
      disabled={!game.hasReplay(key, which)}
      onClick={() => go(`${pathOf(game)}/replay/${key}/${which}`)}
    >
      {label}
    </Button>
  );
  return (
    <tr>
      <th scope="row">{title}</th>
      <td>{played}</td>
      <td>{won}</td>
      <td>{describeBest(mode, record)}</td>
      <td>{bestTimeMs !== undefined && clockTime(bestTimeMs)}</td>
      <td>
        {replay("last", i18n.t("Last"), i18n.t("Last {mode} game", { mode: title }))}{" "}
        {replay("best", i18n.t("Best"), i18n.t("Best {mode} game", { mode: title }))}
      </td>
    </tr>
  );
}
