import type { JSX } from "preact";
import { useState } from "preact/hooks";
import iconUrl from "../../assets/icon.svg";
import { daily } from "../engine/daily";
import { localDate, streakOf } from "../engine/daily-history";
import type { Game } from "../engine/game";
import { currentPlayer } from "../engine/players";
import { games } from "../games/list";
import { host } from "../host/host";
import { go } from "./router";
import { PlayerList } from "./settings/player-settings";
import { Button, IconButton } from "./widgets/button";
import { Dialog } from "./widgets/dialog";
import { Icon } from "./widgets/icon";
import { Cover } from "./widgets/picture";

export function Launcher(): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const streak = streakOf(daily.value, localDate(new Date()));
  return (
    <main class="launcher">
      <header class="bar">
        <h1 class="logo">
          <img src={iconUrl} alt="" />
          Tiltcade
        </h1>
        <nav aria-label="Arcade">
          <Button icon="calendar" onClick={() => go("/daily")}>
            Daily{streak > 0 && ` · ${streak}`}
          </Button>
          <Button icon="chart" onClick={() => go("/records")}>
            Records
          </Button>
          <Button icon="person" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <bdi>{currentPlayer().name}</bdi>
          </Button>
          <IconButton
            icon="expand"
            label="Full screen"
            onClick={() => void host.request("toggleFullScreen", undefined)}
          />
          <IconButton icon="sliders" label="Settings" onClick={() => go("/settings")} />
        </nav>
      </header>
      <ul class="shelf">
        {games.map((game, index) => (
          <GameCard key={game.id} game={game} isFirst={index === 0} />
        ))}
      </ul>
      {isChoosing && (
        <Dialog title="Who is playing?" onClose={() => setChoosing(false)}>
          <PlayerList onChosen={() => setChoosing(false)} />
        </Dialog>
      )}
    </main>
  );
}

function GameCard({ game, isFirst }: { game: Game; isFirst: boolean }): JSX.Element {
  const best = game.best();
  return (
    <li class="game-card" data-theme={game.id}>
      <a href={`#/${game.id}`} data-first={isFirst || undefined}>
        <Cover game={game} />
        <div class="caption">
          <h2>{game.title}</h2>
          <p>
            {best && <Icon name="trophy" />}
            {best ?? game.tagline}
          </p>
        </div>
      </a>
      {game.saves.hasUnfinished && (
        <Button
          primary
          icon="play"
          aria-label={`Continue ${game.title}`}
          onClick={() => go(`/${game.id}/play`)}
        >
          Continue
        </Button>
      )}
    </li>
  );
}
