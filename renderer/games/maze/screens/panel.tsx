import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { bindingOf } from "../../../input/controls";
import { device } from "../../../input/device";
import { Keys } from "../../../ui/game/how-to-play";
import { Button } from "../../../ui/widgets/button";
import type { IconName } from "../../../ui/widgets/icon";
import { controls } from "../controls";
import type { MazeDirector } from "../director";

interface ToolProps {
  director: MazeDirector;
  does: keyof typeof controls.actions;
  icon: IconName;
  disabled?: boolean;
}

function Tool({ director, does: action, icon, disabled }: ToolProps): JSX.Element {
  const press = (): void => {
    director.attempt.paused.value = false;
    director.press(action);
  };
  return (
    <Button
      class={action}
      icon={icon}
      shortcut={bindingOf(controls, action)}
      note={action === "hint" ? i18n.t("2 stars at most") : undefined}
      disabled={disabled}
      onClick={press}
    >
      {controls.actions[action].label()}
    </Button>
  );
}

/** The moves left, and the buttons that help with them. */
export function Tools({ director }: { director: MazeDirector }): JSX.Element {
  const { setup, state, log } = director.attempt;
  const left = state.movesLeft;
  const [isAtStart, isSolved] = [log.moves.length === 0, state.outcome === "solved"];
  return (
    <>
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
        <Tool director={director} does="undo" icon="undo" disabled={isAtStart || isSolved} />
        <Tool director={director} does="restart" icon="restart" disabled={isAtStart} />
        <Tool director={director} does="hint" icon="hint" disabled={isSolved} />
      </div>
    </>
  );
}

/** For the Pause card. */
export function RareTools({ director }: { director: MazeDirector }): JSX.Element {
  return (
    <div class="pairs">
      <Tool director={director} does="redo" icon="redo" disabled={director.attempt.log.undone.length === 0} />
      <Tool director={director} does="describe" icon="eye" />
    </div>
  );
}

export function HowToSlide(): JSX.Element {
  const way = device.value;
  return (
    <p class="how-to-slide muted">
      {way !== "touch" && <Keys controls={controls} actions={["up", "left", "down", "right"]} />}{" "}
      {way === "touch" ? i18n.t("Swipe to slide") : way === "mouse" ? i18n.t("or drag") : i18n.t("Slide")}
    </p>
  );
}
