import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../engine/game";
import { go } from "../router";
import { Button } from "../widgets/button";
import { Page } from "../widgets/page";
import { Cover } from "../widgets/picture";
import { GameIdDialog } from "./game-id-dialog";
import { type Help, HowToPlay } from "./how-to-play";

interface StartScreenProps {
  game: Game;
  help: Help;
  /** Sets up a new game; the screen then goes to it. */
  onPlay: () => void;
  /** The game's modes and options. */
  children: ComponentChildren;
}

export function StartScreen({ game, help, onPlay, children }: StartScreenProps): JSX.Element {
  const [isAskingId, setAskingId] = useState(false);
  const canContinue = game.saves.hasUnfinished;
  const enter = (): void => go(`/${game.id}/play`);
  const play = (): void => {
    onPlay();
    enter();
  };
  return (
    <Page
      title={game.title}
      back="/"
      theme={game.id}
      class="start"
      tools={
        <Button icon="hash" onClick={() => setAskingId(true)}>
          Game ID
        </Button>
      }
    >
      <div class="poster">
        <Cover game={game} />
      </div>
      <section class="sheet setup" aria-label="New game">
        <div class="go">
          {canContinue && (
            <Button primary icon="play" data-first onClick={enter}>
              Continue
            </Button>
          )}
          <Button
            primary={!canContinue}
            icon={canContinue ? "plus" : "play"}
            data-first={!canContinue || undefined}
            onClick={play}
          >
            Play
            {canContinue && <small aria-hidden="true">a new game</small>}
          </Button>
        </div>
        {children}
      </section>
      <section class="sheet guide">
        <h2>How to play</h2>
        <HowToPlay help={help} controls={game.controls} />
      </section>
      {isAskingId && <GameIdDialog onClose={() => setAskingId(false)} />}
    </Page>
  );
}
