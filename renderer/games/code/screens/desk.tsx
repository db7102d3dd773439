import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { bindingOf } from "../../../input/controls";
import { Button } from "../../../ui/widgets/button";
import { Figure } from "../../../ui/widgets/figure";
import { controls } from "../controls";
import type { CodeDirector } from "../director";
import { vaultAt } from "../rules/heist";
import { givesCounts, type Lock, type Mark } from "../rules/lock";
import { modeRules } from "../rules/modes";
import { options } from "../saves";
import { Keypad } from "./keypad";
import { MarkIcon, Peg } from "./symbols";

function Legend({ lock }: { lock: Lock }): JSX.Element {
  const entries: [Mark, string | false | undefined][] = givesCounts(lock)
    ? [
        ["correct", i18n.t("Right place")],
        ["close", i18n.t("In the code, wrong place")],
      ]
    : [
        ["correct", i18n.t("Correct")],
        ["close", i18n.t("Close: within {reach}", { reach: lock.reach })],
        ["wrong", i18n.t("Wrong: further off")],
        ["hidden", lock.hasShutter && i18n.t("Hidden by the shutter")],
      ];
  return (
    <ul class="sheet legend">
      {entries.map(
        ([mark, text]) =>
          text && (
            <li key={mark}>
              {givesCounts(lock) ? <Peg mark={mark} /> : <MarkIcon mark={mark} />}
              {text}
            </li>
          ),
      )}
    </ul>
  );
}

/** The keypad, with the legend above it and the purse or the hint buttons below. */
export function Desk({ director }: { director: CodeDirector }): JSX.Element {
  const { setup, lock, riddle, vault, guessesLeft } = director.attempt.state;
  const tool = director.tool.value;
  const action = (
    name: string,
    label: string,
    isOn?: boolean,
    act = () => director.press(name),
  ): JSX.Element => (
    <Button
      shortcut={bindingOf(controls, name)}
      note={name === "hint" ? i18n.t("sets no record") : undefined}
      aria-pressed={isOn}
      onClick={act}
    >
      {label}
    </Button>
  );
  return (
    <div class={`desk ${tool === "answer" ? "" : "marking"}`}>
      <Legend lock={lock} />
      <Keypad lock={lock} notes={riddle?.notes} press={(pressed) => director.press(pressed)} />
      {modeRules[setup.mode].hasManyVaults ? (
        <div class="sheet pairs purse">
          <Figure value={guessesLeft} caption={i18n.t("in the purse")} />
          <Figure value={`+${vaultAt(vault).pay}`} caption={i18n.t("if you open it")} />
        </div>
      ) : (
        <div class="pairs">
          {riddle && action("cross", i18n.t("Cross out"), tool === "cross")}
          {riddle &&
            action("pencil", i18n.t("Pencil"), typeof tool === "number", () =>
              director.choose(typeof tool === "number" ? "answer" : 0),
            )}
          {action("hint", i18n.t("Hint"))}
          {!riddle && action("helper", i18n.t("Helper"), options.value.helper)}
        </div>
      )}
    </div>
  );
}
