import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import type { Binding } from "./controls";
import { device } from "./device";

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

const layout = signal<ReadonlyMap<string, string>>(new Map());

/** Learns what is printed on the keys: from the system where it tells, and from each press. */
export function learnKeyLabels(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then(
    (map) => (layout.value = new Map(map)),
    () => {},
  );
  addEventListener("keydown", ({ code, key, shiftKey, altKey }) => {
    const isPlain = key.length === 1 && key !== " " && !shiftKey && !altKey;
    if (isPlain && layout.value.get(code) !== key) layout.value = new Map(layout.value).set(code, key);
  });
}

export function keyLabel(code: string): string {
  // AZERTY prints its digits on the shifted level, but they are digits to the player.
  if (code.startsWith("Digit")) return code.replace("Digit", "");
  if (code.startsWith("Numpad")) return i18n.t("Num {key}", { key: code.replace("Numpad", "") });
  if (code === "Space") return i18n.t("Space");
  return layout.value.get(code)?.toUpperCase() ?? namedKeys[code] ?? code.replace(/^Key/, "");
}

export function buttonLabel(button: number): string {
  return buttonNames[button] ?? i18n.t("Button {button}", { button });
}

/** The first key or button of a binding, for the device in use. A finger needs none. */
export function shortcutLabel({ keys: [key], buttons: [button] }: Binding): string | undefined {
  if (device.value === "gamepad") return button === undefined ? undefined : buttonLabel(button);
  return device.value === "touch" || key === undefined ? undefined : keyLabel(key);
}
