import type { JSX } from "preact";
import type { Chart, Game, Mode } from "../engine/game";
import { at } from "../engine/lists";
import { clockTime } from "../engine/words";
import { games } from "./games";
import { go, redirect } from "../ui/router";
import { Button } from "../ui/widgets/button";
import { Page } from "../ui/widgets/page";
import { Cover } from "../ui/widgets/picture";

export function RecordsScreen({ gameId }: { gameId?: string }): JSX.Element {
  const game = games.find(({ id }) => id === gameId) ?? at(games, 0);
  return (
    <Page title="Records" back="/" class="narrow">
      <nav class="tabs" aria-label="Games">
        {games.map(({ id, title }) => (
          <Button
            key={id}
            aria-pressed={id === game.id}
            data-first={id === game.id || undefined}
            onClick={() => redirect(`/records/${id}`)}
          >
            {title}
          </Button>
        ))}
      </nav>
      <div class="records-cover">
        <Cover key={game.id} game={game} />
      </div>
      <div class="sheet">
        <table class="records">
          <thead>
            <tr>
              {["Mode", "Played", "Won", "Best", "Fastest win", "Replays"].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {game.modes.map((mode) => (
              <ModeRow key={mode.id} game={game} mode={mode} />
            ))}
          </tbody>
        </table>
      </div>
      <div class="charts">
        {game.charts().map((chart) => (
          <BarChart key={chart.title} chart={chart} />
        ))}
      </div>
    </Page>
  );
}

function ModeRow({ game, mode }: { game: Game; mode: Mode }): JSX.Element {
  const { played, won, best, bestTimeMs } = game.saves.recordOf(mode.id);
  const replay = (which: "last" | "best", label: string): JSX.Element => (
    <Button
      icon="play"
      aria-label={`${label} ${mode.label} game`}
      disabled={!game.saves.replays.value[mode.id]?.[which]}
      onClick={() => go(`/${game.id}/replay/${mode.id}/${which}`)}
    >
      {label}
    </Button>
  );
  return (
    <tr>
      <th scope="row">{mode.label}</th>
      <td>{played}</td>
      <td>{won}</td>
      <td>{best === undefined ? "–" : mode.describe(best)}</td>
      <td>{bestTimeMs === undefined ? "–" : clockTime(bestTimeMs)}</td>
      <td>
        {replay("last", "Last")} {replay("best", "Best")}
      </td>
    </tr>
  );
}

function BarChart({
  chart: { title, bars, most = Math.max(1, ...bars.map(([, value]) => value)) },
}: {
  chart: Chart;
}): JSX.Element {
  const description = bars.map(([label, value]) => (label ? `${label}: ${value}` : value)).join(", ");
  return (
    <section class="sheet stack">
      <h2>{title}</h2>
      {bars.every(([, value]) => value === 0) && <p class="muted">Nothing to show yet.</p>}
      <div class="bars" role="img" aria-label={description || "No games"}>
        {bars.map(([label, value], index) => (
          <div key={index}>
            <b>{value || ""}</b>
            <i style={{ height: `${(value / most) * 70}%` }} />
            <small>{label}</small>
          </div>
        ))}
      </div>
    </section>
  );
}
