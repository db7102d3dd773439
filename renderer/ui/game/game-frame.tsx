import { i18n } from "@lingui/core";
import { effect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isDailyOrPractice, type Purpose } from "../../engine/attempts/purpose";
import type { Scene } from "../../engine/drawing/scene";
import { writeGameId } from "../../engine/ids/game-id";
import type { Direction } from "../../engine/rules/direction";
import { dailyName } from "../../engine/text/words";
import { type ActionListener, listenForActions, sendHeldInputs } from "../../input/actions";
import type { Controls } from "../../input/controls";
import { takingKeys } from "../../input/menu-focus";
import { refuseEmptyScroll } from "../../input/taps";
import { go } from "../router";
import { Button, IconButton } from "../widgets/button";
import { CopyButton } from "../widgets/copy-button";
import { Dialog } from "../widgets/dialog";
import { MuteButton } from "../widgets/mute-button";
import { isPageVisible } from "../window-state";
import { Announcements } from "./announcements";
import { Card } from "./card";
import { type Game, pathOf, type PlayProps } from "./contract";
import { EndingNote, howItCounts } from "./how-it-counts";
import { type Help, HowToPlay } from "./how-to-play";
import { type Pausable, keepPause, pauseWhenAway, togglePause, wasInterrupted } from "./pausing";
import { Playfield } from "./playfield";
import { restartDaily } from "./restart-daily";

interface GameFrameProps<Setup, State, Move> extends PlayProps<Setup, State, Move> {
  help: Help;
  scene: Scene;
  /** Takes the game's actions. `run` starts its timers and listeners, and returns the function that stops them. */
  director: ActionListener<string> & { run?(): () => void };
  /** What "Start again" does, if not the same mode with a new seed, or practice of a daily. */
  onRestart?: () => void;
  title: string;
  subtitle: string;
  /** For a screen reader, unless `showsStatus`. */
  status: string;
  showsStatus?: boolean;
  /** A timed game pauses when the window loses focus or the screen rotates. */
  timed?: boolean;
  back?: string;
  class?: string;
  onSwipe?: (direction: Direction) => void;
  /** What the bar has between the title and Pause. A gamepad cannot reach it. */
  inBar?: ComponentChildren;
  /** The game's own buttons on the Pause card. */
  onPauseCard?: ComponentChildren;
  /** Laid over the canvas. */
  overlay?: ComponentChildren;
  /** Beside the playfield, or under it in a tall window. */
  children?: ComponentChildren;
}

/** Where a game's Menu leads: a daily game came from the Daily screen. */
export function menuOf(game: Game, purpose: Purpose): string {
  return isDailyOrPractice(purpose) ? "/daily" : pathOf(game);
}

export function GameFrame<Setup, State, Move>(props: GameFrameProps<Setup, State, Move>): JSX.Element {
  const { game, attempt, director, timed = false, back = menuOf(game, attempt.purpose) } = props;
  const { paused } = attempt;
  const id = game.idOf(attempt.setup);
  const { purpose } = attempt;
  const subtitle = purpose.kind === "daily" ? dailyName(purpose.date) : props.subtitle;
  const [isHelping, setHelping] = useState(false);
  const frame = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    frame.current?.focus();
    const stops = [
      keepPause(attempt, writeGameId(id)),
      director.run?.(),
      effect(() => (isPageVisible.value ? attempt.show() : undefined)),
      routeActions(game.controls, director, attempt),
      paused.subscribe((isPaused) => isPaused || sendHeldInputs()),
      timed ? pauseWhenAway(attempt) : undefined,
    ];
    return () => stops.forEach((stop) => stop?.());
  }, [director]);

  const restart = (): void => {
    if (props.onRestart) {
      paused.value = false;
      props.onRestart();
    } else if (isDailyOrPractice(purpose)) void restartDaily(game, attempt);
    else void game.startFresh(id.mode);
  };

  return (
    <main
      ref={frame}
      class={`game ${props.class ?? ""}`}
      data-theme={game.id}
      {...takingKeys}
      onTouchMove={refuseEmptyScroll}
    >
      <header class="bar">
        <IconButton icon="back" label={i18n.t("Back")} onClick={() => go(back)} />
        <h1>
          <bdi>{props.title}</bdi> <small>{subtitle}</small>
        </h1>
        <Announcements isShown={attempt.outcome !== undefined} />
        {props.inBar}
        <IconButton
          icon="pause"
          label={i18n.t("Pause")}
          aria-pressed={paused.value}
          onClick={() => togglePause(attempt)}
        />
      </header>
      <EndingNote value={attempt.outcome && howItCounts(game, attempt.id)}>
        <Playfield scene={props.scene} onSwipe={props.onSwipe}>
          {!paused.value && props.overlay}
          {paused.value && (
            <Card title={i18n.t("Paused")} arrival={wasInterrupted(attempt) ? "by-itself" : "asked-for"}>
              <Button primary icon="play" data-first data-back onClick={() => (paused.value = false)}>
                {i18n.t("Resume")}
              </Button>
              <div class="pairs">
                <Button icon="restart" onClick={restart}>
                  {i18n.t("Start again")}
                </Button>
                <Button icon="help" onClick={() => setHelping(true)}>
                  {i18n.t("Rules")}
                </Button>
                <Button icon="sliders" onClick={() => go("/settings")}>
                  {i18n.t("Settings")}
                </Button>
                <Button icon="home" onClick={() => go(back)}>
                  {i18n.t("Menu")}
                </Button>
              </div>
              {props.onPauseCard}
              <p class="game-id">{writeGameId(id)}</p>
              <div class="last-row">
                <CopyButton label={i18n.t("Copy game ID")} text={() => writeGameId(id)} />
                <MuteButton />
              </div>
            </Card>
          )}
        </Playfield>
        <p class={props.showsStatus && !paused.value ? "status" : "unseen"} role="status">
          {timed && paused.value && !attempt.outcome ? i18n.t("Paused") : props.status}
        </p>
        <div class="panel" inert={paused.value}>
          {props.children}
        </div>
      </EndingNote>
      {isHelping && (
        <Dialog title={i18n.t("How to play")} onClose={() => setHelping(false)}>
          <HowToPlay help={props.help} controls={game.controls} />
        </Dialog>
      )}
    </main>
  );
}

function routeActions(controls: Controls, director: ActionListener<string>, attempt: Pausable): () => void {
  return listenForActions(controls, {
    press(action, gamepad) {
      const isPaused = attempt.paused.value;
      if (action === "pause") {
        // A game that has ended has nothing to pause.
        if (isPaused || !attempt.outcome) togglePause(attempt);
      } else if (!isPaused) director.press(action, gamepad);
    },
    hold: (action, gamepad) => director.hold?.(action, gamepad),
    release: (action, gamepad) => director.release?.(action, gamepad),
  });
}
