import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import type { Words } from "../../../engine/words";
import { bindingOf } from "../../../input/controls";
import { onPress } from "../../../input/press";
import { Button } from "../../../ui/widgets/button";
import { Icon } from "../../../ui/widgets/icon";
import { controls } from "../controls";
import type { CodeDirector } from "../director";
import type { Mark } from "../rules/game";
import { options } from "../saves";
import { MarkIcon } from "./history";

const legends: Record<"digits" | "pegs", [Mark, Words][]> = {
  digits: [
    ["correct", () => i18n.t("Correct")],
    ["close", () => i18n.t("Close: within 2")],
    ["wrong", () => i18n.t("Wrong: further off")],
  ],
  pegs: [
    ["correct", () => i18n.t("Right place")],
    ["close", () => i18n.t("Right digit, wrong place")],
  ],
};

export function Keypad({ director }: { director: CodeDirector }): JSX.Element {
  const isPegs = director.attempt.setup.mode === "pegs";
  const key = (action: string, face: JSX.Element | string = action, label?: string): JSX.Element => (
    <button
      key={action}
      type="button"
      class={`button key-${action} ${action === "enter" ? "primary" : ""}`}
      aria-label={label}
      data-first={action === "5" || undefined}
      {...onPress(() => director.press(action))}
    >
      {face}
    </button>
  );
  return (
    <div class="desk">
      <ul class="sheet legend">
        {legends[isPegs ? "pegs" : "digits"].map(([mark, text]) => (
          <li key={mark}>
            <MarkIcon mark={mark} /> {text()}
          </li>
        ))}
      </ul>
      <div class={`keypad ${isPegs ? "short" : ""}`} role="group" aria-label={i18n.t("Keypad")}>
        {Array.from(isPegs ? "123456" : "123456789", (digit) => key(digit))}
        {key("erase", <Icon name="erase" />, i18n.t("Delete"))}
        {!isPegs && key("0")}
        {key("enter", <Icon name="check" />, i18n.t("Enter"))}
      </div>
      <div class="pairs">
        <Button shortcut={bindingOf(controls, "hint")} onClick={() => director.press("hint")}>
          {i18n.t("Hint")}
        </Button>
        <Button
          shortcut={bindingOf(controls, "helper")}
          aria-pressed={options.value.helper}
          onClick={() => director.press("helper")}
        >
          {i18n.t("Helper")}
        </Button>
      </div>
    </div>
  );
}
