import { type Direction, directionOf } from "../engine/direction";
import { isBound, isCaptured, sendInput } from "./actions";
import { pad } from "./controls";
import { device } from "./device";
import { confirmFocused, goBack, moveFocus, openMenu } from "./menu-focus";

/** A timer rather than animation frames, so that a still screen draws nothing. */
const pollMs = 8;
/** The stick favours what it already holds, so that it chatters neither at the threshold nor on a diagonal. */
const stick = { engages: 0.6, letsGo: 0.35, heldAxisBias: 1.4 };
const directionButtons = [pad.up, pad.right, pad.down, pad.left];

const held = new Map<number, Set<number>>();
let timer: ReturnType<typeof setInterval> | undefined;

export function listenToGamepads(): void {
  addEventListener("gamepadconnected", () => (timer ??= setInterval(poll, pollMs)));
}

function pressedOn({ buttons, axes, mapping }: Gamepad, before: Set<number>): Set<number> {
  const pressed = new Set([...buttons.keys()].filter((button) => buttons[button]?.pressed));
  // Without the standard mapping, the d-pad is usually the fourth pair of axes.
  for (const axis of mapping === "standard" ? [0] : [0, 6]) {
    const [x = 0, y = 0] = axes.slice(axis);
    const bias = (buttonA: number, buttonB: number): number =>
      before.has(buttonA) || before.has(buttonB) ? stick.heldAxisBias : 1;
    const button =
      directionButtons[directionOf(x * bias(pad.left, pad.right), y * bias(pad.up, pad.down))] ?? pad.up;
    if (Math.hypot(x, y) > (before.has(button) ? stick.letsGo : stick.engages)) pressed.add(button);
  }
  return pressed;
}

function poll(): void {
  const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
  for (const index of new Set([...held.keys(), ...gamepads.map((gamepad) => gamepad.index)])) {
    const before = held.get(index) ?? new Set<number>();
    const gamepad = gamepads.find((each) => each.index === index);
    const now = gamepad ? pressedOn(gamepad, before) : new Set<number>();
    held.set(index, now);
    for (const button of before) if (!now.has(button)) sendInput(button, "release", index);
    for (const button of now) if (!before.has(button)) press(button, index);
  }
  if (gamepads.length > 0) return;
  clearInterval(timer);
  timer = undefined;
}

function press(button: number, gamepad: number): void {
  device.value = "gamepad";
  if (isCaptured(button)) return;
  const menu = openMenu();
  const direction = directionButtons.indexOf(button);
  const worksMenus = direction >= 0 || button === pad.a || button === pad.b;
  if (isBound(button) && !(menu instanceof HTMLDialogElement) && !(menu && worksMenus))
    sendInput(button, "press", gamepad);
  else if (direction >= 0) moveFocus(direction as Direction);
  else if (button === pad.a) confirmFocused();
  else if (button === pad.b) goBack();
}
