import type { JSX } from "preact";
import iconUrl from "../../assets/icon.svg";
import type { Game } from "../engine/game";
import { games } from "../games/list";
import { host } from "../host/host";
import { go } from "./router";
import { Button, IconButton } from "./widgets/button";
import { Icon } from "./widgets/icon";
import { Cover } from "./widgets/picture";

export function Launcher(): JSX.Element {
  return (
    <main class="launcher">
      <header class="bar">
        <h1 class="logo">
          <img src={iconUrl} alt="" />
          Tiltcade
        </h1>
        <nav aria-label="Arcade">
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
