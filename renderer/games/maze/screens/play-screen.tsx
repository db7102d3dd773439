import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { purposeOfRetry } from "../../../engine/attempts/purpose";
import { systemClock } from "../../../engine/clock";
import type { Direction } from "../../../engine/direction";
import { BoardFit } from "../../../engine/drawing/board-fit";
import { settings } from "../../../engine/settings";
import { bindingOf } from "../../../input/controls";
import { device } from "../../../input/device";
import { openMenu } from "../../../input/menu-focus";
import { TiltSteering } from "../../../input/tilt/steering";
import type { PlayProps } from "../../../ui/game/contract";
import { GameFrame } from "../../../ui/game/game-frame";
import { Keys } from "../../../ui/game/how-to-play";
import { TiltPanel } from "../../../ui/tilt/tilt-panel";
import { Button } from "../../../ui/widgets/button";
import type { IconName } from "../../../ui/widgets/icon";
import { Picture } from "../../../ui/widgets/picture";
import { isTallWindow } from "../../../ui/window-state";
import { controls } from "../controls";
import { MazeDirector } from "../director";
import { OutsideButtons } from "../editor/outside-buttons";
import { difficultyName, levelName } from "../names";
import { statusOf } from "../narration";
import type { MazeState } from "../rules/game";
import type { MazeSetup } from "../rules/setup";
import { journey } from "../saves";
import { solverWorker } from "../solver-worker";
import { paintWalker } from "../view/hedgehog";
import { MazeScene } from "../view/scene";
import { sounds } from "../view/sounds";
import { wayBack } from "../way-back";
import { worldFor, worldNames, worldOf } from "../worlds";
import { Ending } from "./ending";
import { help, tileTips } from "./help";
import { Teaching } from "./teaching";

function subtitleOf(setup: MazeSetup): string {
  if (setup.mode === "board") return setup.author ? i18n.t("by {author}", { author: setup.author }) : "";
  if (setup.mode !== "campaign") return difficultyName("difficulty" in setup ? setup.difficulty : setup.mode);
  return i18n.t("{world}, level {number}", {
    world: worldNames()[worldOf(setup.levelId)],
    number: Number(setup.levelId.slice(2)),
  });
}

function assemble({ game, attempt }: PlayProps<MazeSetup, MazeState, Direction>): {
  scene: MazeScene;
  steering: TiltSteering;
  director: MazeDirector;
} {
  const { setup, purpose } = attempt;
  const scene = new MazeScene(setup, attempt.log.states);
  const steering = new TiltSteering((direction) => {
    if (settings.value.tilt === "on" && !openMenu()) director.steer(direction, true);
  });
  const director: MazeDirector = new MazeDirector(attempt, {
    scene,
    sounds,
    steering,
    clock: systemClock,
    hint: (moves) => solverWorker.run(async (jobs) => jobs.hint(setup, moves)),
    retry: () => void game.start(setup, purposeOfRetry(purpose)),
  });
  scene.onArrive = () => director.arrive();
  return { scene, steering, director };
}

export function PlayScreen({ game, attempt }: PlayProps<MazeSetup, MazeState, Direction>): JSX.Element {
  const { scene, steering, director } = useMemo(() => assemble({ game, attempt }), [attempt]);
  const { setup, state, log } = attempt;
  const left = state.movesLeft;
  const tool = (action: keyof typeof controls.actions, icon: IconName, disabled = false): JSX.Element => (
    <Button
      icon={icon}
      shortcut={bindingOf(controls, action)}
      disabled={disabled}
      onClick={() => director.press(action)}
    >
      {controls.actions[action].label()}
    </Button>
  );

  return (
    <GameFrame
      game={game}
      attempt={attempt}
      help={help(setup.board.tiles)}
      scene={scene}
      director={director}
      onRestart={() => director.restart()}
      title={levelName(setup)}
      subtitle={subtitleOf(setup)}
      status={statusOf(state, director.news.value)}
      back={wayBack(game, attempt).path}
      class={`world-${worldFor(setup)} ${director.note.value.length > 90 ? "long-status" : ""}`}
      onSwipe={director.steer}
      extras={state.outcome === "playing" && <OutsideButtons setup={setup} />}
      overlay={
        state.outcome === "playing" ? (
          <Teaching
            director={director}
            view={new BoardFit(setup.board, setup.board, 0, isTallWindow.value)}
          />
        ) : (
          !director.isSliding.value && <Ending game={game} director={director} />
        )
      }
    >
      <div class={`sheet figure ${left <= 1 && state.outcome !== "solved" ? "running-out" : ""}`}>
        <strong>{left}</strong>
        <span>
          {setup.gaveUp
            ? i18n.t("{left, plural, one {move} other {moves}} left · par unknown", { left })
            : setup.par === null
              ? i18n.t("{left, plural, one {move} other {moves}} left · no solution", { left })
              : i18n.t("{left, plural, one {move} other {moves}} left · par {par}", {
                  left,
                  par: setup.par,
                })}
        </span>
      </div>
      <div class="tools">
        {tool("undo", "undo", log.moves.length === 0 || state.outcome === "solved")}
        {tool("redo", "redo", log.undone.length === 0)}
        {tool("restart", "restart", log.moves.length === 0)}
        {tool("hint", "hint", state.outcome === "solved")}
        {tool("describe", "eye", state.outcome !== "playing")}
      </div>
      <div class="asides">
        <TiltPanel control={steering} attempt={attempt} otherwise={i18n.t("Swipe or use the keys.")} />
        {director.note.value ? (
          <p class="sheet note" aria-hidden="true">
            {director.note.value}
          </p>
        ) : (
          <Tips setup={setup} />
        )}
        <Picture key={journey.value.wears} paint={paintWalker} />
      </div>
    </GameFrame>
  );
}

function Tips({ setup }: { setup: MazeSetup }): JSX.Element {
  const usesPointer = device.value === "touch" || device.value === "mouse";
  return (
    <ul class="sheet tips">
      <li>
        {device.value !== "touch" && <Keys controls={controls} actions={["up", "left", "down", "right"]} />}
        {usesPointer
          ? device.value === "touch"
            ? i18n.t("Swipe to slide")
            : i18n.t("or drag")
          : i18n.t("Slide")}
      </li>
      {tileTips
        .filter(({ pattern }) => pattern.test(setup.board.tiles))
        .map(({ paint, text }) => (
          <li key={text()}>
            <Picture paint={paint} />
            {text()}
          </li>
        ))}
    </ul>
  );
}
