import { range } from "../../engine/lists";
import { type Controls, defineControls, pad, pauseAction } from "../../input/controls";

/** A gamepad types digits by moving over the keypad. */
const digits: Controls["actions"] = Object.fromEntries(
  range(10).map((digit) => [
    digit,
    { label: `Digit ${digit}`, keys: [`Digit${digit}`, `Numpad${digit}`], buttons: [] },
  ]),
);

export const controls: Controls = defineControls("code", {
  ...digits,
  enter: { label: "Enter", keys: ["Enter", "NumpadEnter"], buttons: [pad.x] },
  erase: { label: "Delete", keys: ["Backspace", "Delete"], buttons: [pad.b] },
  hint: { label: "Hint", keys: ["KeyH"], buttons: [pad.y] },
  helper: { label: "Helper", keys: ["KeyL"], buttons: [pad.lb] },
  pause: pauseAction,
});
