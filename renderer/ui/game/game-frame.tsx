import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Direction } from "../../engine/direction";
import type { Scene } from "../../engine/drawing/scene";
import type { Game } from "../../engine/game";
import { type GameId, writeGameId } from "../../engine/game-id";
import { type ActionListener, listenForActions } from "../../input/actions";
import { go } from "../router";
import { Button, IconButton } from "../widgets/button";
import { CopyButton } from "../widgets/copy-button";
import { Dialog } from "../widgets/dialog";
import { Card } from "./card";
import { type Help, HowToPlay } from "./how-to-play";
import { Playfield } from "./playfield";

/** The part of a game that stands between its rules and its view. */
export interface Director extends ActionListener<string> {
  scene: Scene;
  paused: Signal<boolean>;
  /** Starts its timers and listeners. Returns the function that stops them. */
  run(): () => void;
  restart(): void;
}

interface GameFrameProps {
  game: Game;
  help: Help;
  director: Director;
  id: GameId;
  title: string;
  subtitle: string;
  status: string;
  /** A timed game pauses when the window loses focus or the screen rotates. */
  timed?: boolean;
  back?: string;
  class?: string;
  onSwipe?: (direction: Direction) => void;
  /** Laid over the canvas. */
  overlay?: ComponentChildren;
  /** Beside the playfield, or under it in a tall window. */
  children: ComponentChildren;
}

export function GameFrame(props: GameFrameProps): JSX.Element {
  const { game, director, timed = false, back = `/${game.id}` } = props;
  const { paused } = director;
  const [isHelping, setHelping] = useState(false);
  const frame = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    frame.current?.focus();
    const stops = [director.run(), routeActions(game, director), timed ? pauseWhenAway(paused) : undefined];
    return () => stops.forEach((stop) => stop?.());
  }, [director]);

  const showHelp = (): void => {
    if (timed) paused.value = true;
    setHelping(true);
  };
  const restart = (): void => {
    paused.value = false;
    director.restart();
  };
  // A click leaves the focus alone, so that Enter still means what it means in the game.
  const keepFocus = (event: MouseEvent): void => {
    if ((event.target as Element).closest("button")) event.preventDefault();
  };

  return (
    <main
      ref={frame}
      class={`game ${props.class ?? ""}`}
      data-theme={game.id}
      tabIndex={-1}
      onMouseDown={keepFocus}
    >
      <header class="bar">
        <IconButton icon="back" label="Back" onClick={() => go(back)} />
        <h1>
          <bdi>{props.title}</bdi> <small>{props.subtitle}</small>
        </h1>
        <IconButton icon="help" label="Help" onClick={showHelp} />
        <IconButton
          icon="pause"
          label="Pause"
          aria-pressed={paused.value}
          onClick={() => (paused.value = !paused.value)}
        />
      </header>
      <Playfield scene={director.scene} onSwipe={props.onSwipe}>
        {!paused.value && props.overlay}
        {paused.value && (
          <Card title="Paused">
            <Button primary icon="play" data-first data-back onClick={() => (paused.value = false)}>
              Resume
            </Button>
            <div class="pairs">
              <Button icon="restart" onClick={restart}>
                Start again
              </Button>
              <Button icon="help" onClick={showHelp}>
                Rules
              </Button>
              <Button icon="sliders" onClick={() => go("/settings")}>
                Settings
              </Button>
              <Button icon="home" onClick={() => go(back)}>
                Menu
              </Button>
            </div>
            <p class="game-id">{writeGameId(props.id)}</p>
            <CopyButton label="Copy game ID" text={() => writeGameId(props.id)} />
          </Card>
        )}
      </Playfield>
      <p class="status" role="status">
        {props.status}
      </p>
      <div class="panel" inert={paused.value}>
        {props.children}
      </div>
      {isHelping && (
        <Dialog title="How to play" onClose={() => setHelping(false)}>
          <HowToPlay help={props.help} controls={game.controls} />
        </Dialog>
      )}
    </main>
  );
}

function routeActions(game: Game, director: Director): () => void {
  const { paused } = director;
  return listenForActions(game.controls, {
    press(action, gamepad) {
      if (action === "pause") paused.value = !paused.value;
      else if (!paused.value) director.press(action, gamepad);
    },
    release: (action, gamepad) => director.release?.(action, gamepad),
  });
}

function pauseWhenAway(paused: Signal<boolean>): () => void {
  const listening = new AbortController();
  const pause = (): void => void (paused.value = true);
  addEventListener("blur", pause, { signal: listening.signal });
  document.addEventListener("visibilitychange", pause, { signal: listening.signal });
  screen.orientation.addEventListener("change", pause, { signal: listening.signal });
  return () => listening.abort();
}
