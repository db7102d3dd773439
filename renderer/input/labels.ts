import { i18n } from "@lingui/core";
import { type Binding, bindingOf, type Controls } from "./controls";
import { device } from "./device";
import { printedOn } from "./layout";

const namedKeys: Record<string, string> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  Escape: "Esc",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Minus: "-",
  Equal: "=",
  Quote: "'",
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  IntlBackslash: "<",
  AltRight: "AltGr",
  ContextMenu: "Menu",
};
const numpadKeys: Record<string, string> = {
  Add: "+",
  Subtract: "-",
  Multiply: "*",
  Divide: "/",
  Decimal: ".",
  Comma: ",",
  Equal: "=",
};
const buttonNames = [
  "A",
  "B",
  "X",
  "Y",
  "LB",
  "RB",
  "LT",
  "RT",
  "Back",
  "Start",
  "L3",
  "R3",
  "↑",
  "↓",
  "←",
  "→",
];

export function keyLabel(code: string): string {
  if (code.length === 1) return code.toUpperCase();
  // AZERTY prints its digits on the shifted level, but they are digits to the player.
  if (code.startsWith("Digit")) return code.replace("Digit", "");
  const onNumpad = /^Numpad(.+)/.exec(code)?.[1];
  if (onNumpad) return i18n.t("Num {key}", { key: numpadKeys[onNumpad] ?? onNumpad });
  if (code === "ShiftLeft") return i18n.t("Left Shift");
  if (code === "ShiftRight") return i18n.t("Right Shift");
  if (code === "Space") return i18n.t("Space");
  const inWords = code.replace(/^Key/, "").replaceAll(/(?<=[a-z])(?=[A-Z])/g, " ");
  return printedOn(code)?.toUpperCase() ?? namedKeys[code] ?? inWords;
}

export function buttonLabel(button: number): string {
  return buttonNames[button] ?? i18n.t("Button {button}", { button });
}

/** The label of a binding's first key or button, for the device in use. Touch has none. */
export function shortcutLabel({ keys: [key], buttons: [button] }: Binding): string | undefined {
  if (device.value === "gamepad") return button === undefined ? undefined : buttonLabel(button);
  return device.value === "touch" || key === undefined ? undefined : keyLabel(key);
}

/** What a prompt should tell the player to press. `onScreen` is the name of the button that a finger would use. */
export function promptFor<Action extends string>(
  controls: Controls<Action>,
  action: Action,
  onScreen: string,
): string {
  return shortcutLabel(bindingOf(controls, action)) ?? onScreen;
}
