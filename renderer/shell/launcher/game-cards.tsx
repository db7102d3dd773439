import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Reel } from "../../engine/drawing/paint";
import { reducedMotion } from "../../engine/players/settings";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { type Game, pathOf, unfinishedIn } from "../../ui/game/contract";
import { firstScreenShown } from "../../ui/loading";
import { Button } from "../../ui/widgets/button";
import { Film } from "../../ui/widgets/film";
import { Icon } from "../../ui/widgets/icon";
import { Cover } from "../../ui/widgets/picture";
import { loadGame } from "../routes/game-loading";

/** A card for each game, with the current player's best result. */
export function GameCards(): JSX.Element {
  const games = useContext(ArcadeGames);
  return (
    <ul class="shelf">
      {games.map((game, index) => (
        <GameCard key={game.id} game={game} isFirst={index === 0} />
      ))}
    </ul>
  );
}

function GameCard({ game, isFirst }: { game: Game; isFirst: boolean }): JSX.Element {
  const best = game.best();
  const [unfinished] = unfinishedIn(game);
  const [reel, setReel] = useState<Reel>();
  // Once for each visit of the pointer or the focus, and never for the focus that the launcher starts with.
  const enliven = async (): Promise<void> => {
    // The window may open under the pointer.
    await firstScreenShown();
    void loadGame(game);
    if (!reducedMotion.value) setReel((await game.loadCover()).coverReel);
  };
  return (
    <li class="game-card" data-theme={game.id}>
      <a
        href={`#${pathOf(game)}`}
        data-first={isFirst || undefined}
        onPointerEnter={({ pointerType }) => pointerType !== "touch" && void enliven()}
        onPointerDown={() => void loadGame(game)}
        onFocus={({ relatedTarget }) => relatedTarget && void enliven()}
      >
        <div class="cover">
          <Cover game={game} isLive />
          {reel && <Film reel={reel} onEnd={() => setReel(undefined)} />}
        </div>
        <div class="caption">
          <h2>{game.title()}</h2>
          <p>
            {best && <Icon name="trophy" />}
            {best ?? game.tagline()}
          </p>
          {isFirst && <Icon name="play" />}
        </div>
      </a>
      {unfinished && (
        <Button
          primary
          icon="play"
          aria-label={i18n.t("Continue {game}", { game: game.title() })}
          onClick={() => void game.resume(unfinished.id)}
        >
          {i18n.t("Continue")}
        </Button>
      )}
    </li>
  );
}
