import type { JSX } from "preact";
import type { Game } from "../engine/game";
import { games } from "./games";
import { go } from "../ui/router";
import { Button } from "../ui/widgets/button";
import { Icon } from "../ui/widgets/icon";
import { Cover } from "../ui/widgets/picture";

/** A card for each game, with the current player's best result. */
export function Shelf({ hasFocus = false }: { hasFocus?: boolean }): JSX.Element {
  return (
    <ul class="shelf">
      {games.map((game, index) => (
        <GameCard key={game.id} game={game} isFirst={hasFocus && index === 0} />
      ))}
    </ul>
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
