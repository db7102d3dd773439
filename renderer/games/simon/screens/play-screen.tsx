import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { systemClock } from "../../../engine/clock";
import { range } from "../../../engine/lists";
import { numberedName } from "../../../engine/player-names";
import { sentences } from "../../../engine/words";
import { PanelEnding } from "../../../ui/game/card";
import { type GameOf, modeOf, type PlayProps, type ScreenProps } from "../../../ui/game/contract";
import { GameFrame, menuOf } from "../../../ui/game/game-frame";
import { go } from "../../../ui/router";
import { useOptionalTilt } from "../../../ui/tilt/optional-tilt";
import { Button } from "../../../ui/widgets/button";
import { padTipped } from "../controls";
import { SimonDirector } from "../director";
import { startKey, statusOf } from "../narration";
import {
  drawSequence,
  goalOf,
  isAdding,
  isOver,
  type Pad,
  type SimonMove,
  type SimonSetup,
  type SimonState,
} from "../rules/game";
import { modeText } from "../rules/game-id";
import { longest } from "../saves";
import { SimonScene } from "../view/scene";
import { sounds } from "../view/sounds";
import { useAnyKey } from "./any-key";
import { Face } from "./face";
import { helps } from "./help";

export function PlayScreen({ game, attempt }: PlayProps<SimonSetup, SimonState, SimonMove>): JSX.Element {
  const { setup } = attempt;
  const { scene, director } = useMemo(() => {
    const scene = new SimonScene(setup.mode);
    const startAgain = (): void => void game.startFresh(modeText(setup));
    return { scene, director: new SimonDirector(attempt, { scene, sounds, clock: systemClock, startAgain }) };
  }, [attempt]);
  const state = director.shown.value;
  const canRestart = director.canRestart.value;
  const { best } = game.recordOf(setup.mode);
  const goal = goalOf(setup);
  const tiltControls = useOptionalTilt(
    game.id,
    attempt,
    setup.mode === "board" ? "edges" : "corners",
    (way) => {
      const pad = padTipped(setup.mode, way);
      if (pad !== undefined) director.pressPad(pad);
    },
  );
  useAnyKey(
    setup.mode === "classic" && canRestart && !attempt.paused.value ? () => director.restart() : undefined,
  );

  return (
    <GameFrame
      game={game}
      attempt={attempt}
      help={helps[setup.mode]()}
      scene={scene}
      director={director}
      title={game.title()}
      subtitle={modeOf(game, setup.mode)?.label() ?? ""}
      status={statusOf(state, director.isRepeat.value)}
      timed
      extras={tiltControls}
      overlay={<Face director={director} />}
    >
      <div class="sheet scores">
        <p class="figure">
          {i18n.t("Level")} <strong>{state.sequence.length}</strong>
        </p>
        <p class="figure">
          {i18n.t("Best")} <strong>{best?.score ?? "-"}</strong>
        </p>
        {goal && (
          <p class="figure">
            {i18n.t("Goal")} <strong>{goal}</strong>
          </p>
        )}
      </div>
      {canRestart ? (
        <Ending game={game} director={director} />
      ) : setup.mode === "party" && state.phase === "waiting" ? (
        <PanelEnding title={numberedName(state.player + 1)}>
          <Seats state={state} />
          <Button primary data-first onClick={() => director.ready()}>
            {i18n.t("Ready")}
          </Button>
        </PanelEnding>
      ) : (
        <Progress state={state} isRepeat={director.isRepeat.value} />
      )}
    </GameFrame>
  );
}

function Seats({ state: { setup, player, playersIn } }: { state: SimonState }): JSX.Element {
  return (
    <ul class="seats">
      {range(setup.players).map((seat) => (
        <li key={seat} class={playersIn.includes(seat) ? "" : "out"} aria-current={seat === player}>
          <span aria-hidden={!playersIn.includes(seat)}>{i18n.t("P{seat}", { seat: seat + 1 })}</span>
          {!playersIn.includes(seat) && (
            <span class="unseen">{i18n.t("Player {seat} is out", { seat: seat + 1 })}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

function Progress({ state, isRepeat }: { state: SimonState; isRepeat: boolean }): JSX.Element {
  const { setup, phase, sequence, position } = state;
  const heading = {
    waiting: i18n.t("Press {key}", { key: startKey() }),
    watch: i18n.t("Watch"),
    turn: i18n.t("Repeat"),
    won: i18n.t("Well done"),
    lost: i18n.t("Game over"),
  }[phase];

  return (
    <div class="sheet ending">
      <h2>{isAdding(state) ? i18n.t("Add a step") : heading}</h2>
      {setup.mode === "party" && <Seats state={state} />}
      <div
        class="steps"
        role="img"
        aria-label={i18n.t("{position} of {length} repeated", { position, length: sequence.length })}
      >
        {sequence.map((_pad, step) => (
          <i key={step} class={step < position ? "done" : ""} />
        ))}
      </div>
      {isRepeat && <p>{i18n.t("The round starts again, from its first step.")}</p>}
      {!isRepeat && !isOver(state) && setup.mode === "classic" && (
        <p class="muted">{i18n.t("Only the new colour is shown. Press them all, from the first.")}</p>
      )}
    </div>
  );
}

/** Version 1 kept no longest sequence, but its best game had it. */
function longestSequence(game: GameOf<SimonSetup>): readonly Pad[] {
  const [setup, length] = [game.bestSetup("1978"), game.recordOf("1978").best?.score ?? 0];
  return setup && length > longest.value.length ? drawSequence(setup, length) : longest.value;
}

function Ending({ game, director }: ScreenProps<SimonSetup> & { director: SimonDirector }): JSX.Element {
  const { setup, state, isNewBest, purpose } = director.attempt;
  const won =
    setup.mode === "party" ? i18n.t("Player {player} wins", { player: state.player + 1 }) : i18n.t("You win");
  const record = longestSequence(game);
  return (
    <PanelEnding title={state.phase === "won" ? won : i18n.t("Game over")}>
      <p class="muted">
        {sentences(
          state.timedOut && i18n.t("Time ran out."),
          isNewBest && i18n.t("A new best!"),
          setup.mode === "classic" && i18n.t("Any key or tap starts over."),
        )}
      </p>
      {setup.mode === "1978" && (
        <div class="pairs">
          <Button onClick={() => director.recite(state.sequence)}>{i18n.t("Last")}</Button>
          <Button onClick={() => director.recite(record.length > 0 ? record : state.sequence)}>
            {i18n.t("Longest")}
          </Button>
        </div>
      )}
      <div class="pairs">
        <Button primary data-first onClick={() => director.restart()}>
          {i18n.t("New game")}
        </Button>
        <Button onClick={() => go(menuOf(game, purpose))}>{i18n.t("Menu")}</Button>
      </div>
    </PanelEnding>
  );
}
