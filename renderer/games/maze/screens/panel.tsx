import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { bindingOf } from "../../../input/controls";
import { device } from "../../../input/device";
import { Keys } from "../../../ui/game/how-to-play";
import { Button } from "../../../ui/widgets/button";
import type { IconName } from "../../../ui/widgets/icon";
import { Picture } from "../../../ui/widgets/picture";
import { controls } from "../controls";
import type { MazeDirector } from "../director";
import type { MazeSetup } from "../rules/setup";
import { tileTips } from "./help";

/** The moves left, and the buttons that help with them. */
export function Tools({ director }: { director: MazeDirector }): JSX.Element {
  const { setup, state, log } = director.attempt;
  const left = state.movesLeft;
  const tool = (action: keyof typeof controls.actions, icon: IconName, disabled = false): JSX.Element => (
    <Button
      icon={icon}
      shortcut={bindingOf(controls, action)}
      note={action === "hint" ? i18n.t("2 stars at most") : undefined}
      disabled={disabled}
      onClick={() => director.press(action)}
    >
      {controls.actions[action].label()}
    </Button>
  );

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
        {tool("undo", "undo", log.moves.length === 0 || state.outcome === "solved")}
        {tool("redo", "redo", log.undone.length === 0)}
        {tool("restart", "restart", log.moves.length === 0)}
        {tool("describe", "eye", state.outcome !== "playing")}
        {tool("hint", "hint", state.outcome === "solved")}
      </div>
    </>
  );
}

export function Tips({ setup }: { setup: MazeSetup }): JSX.Element {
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
