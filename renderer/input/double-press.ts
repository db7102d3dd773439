import { presses } from "./device";
import { controlAt } from "./taps";

// A double press acts once. Its second half is ignored if the first has brought another control in its way.
// On one and the same control both halves count, as on a keypad, unless that control is marked `data-once`.

/** How near in time and place the second half is. */
const double = { withinMs: 400, withinPixels: 24 };

const isRecent = (atMs: number): boolean => performance.now() - atMs < double.withinMs;
const actsOnce = (control: Element): boolean => control.matches("[data-once]");
const nameOf = (control: Element): string | null => control.ariaLabel ?? control.textContent;

export function watchDoublePresses(): void {
  ignoreStrayTaps();
  // Text can arrive without a key, by pasting or dictation. The Enter after it is a press of its own.
  addEventListener("input", () => (lastConfirm = undefined), true);
  // A new screen's first control is chosen to be the one that Enter should press.
  addEventListener("hashchange", () => (lastConfirm = undefined));
}

function ignoreStrayTaps(): void {
  let last: { click: MouseEvent; control: Element; name: string | null; atMs: number } | undefined;
  let isStray = false;

  const onDown = (event: PointerEvent): void => {
    const control = controlAt(event);
    isStray =
      last !== undefined &&
      control !== null &&
      (actsOnce(control) || (control !== last.control && nameOf(control) !== last.name)) &&
      isRecent(last.atMs) &&
      Math.hypot(event.clientX - last.click.clientX, event.clientY - last.click.clientY) <
        double.withinPixels;
    if (isStray) event.stopPropagation();
  };
  const onClick = (click: MouseEvent): void => {
    const control = controlAt(click);
    if (click.detail === 0 || !control) return;
    if (isStray) {
      click.preventDefault();
      click.stopPropagation();
    } else last = { click, control, name: nameOf(control), atMs: performance.now() };
  };
  // A click after some typing is a press of its own.
  addEventListener("input", () => (last = undefined), true);
  addEventListener("pointerdown", onDown, true);
  addEventListener("click", onClick, true);
}

let lastConfirm: { control: Element; dialog: Element | null; press: number; atMs: number } | undefined;

/** Call it for each Enter, Space or A on a control. The focus moves by itself when a dialog opens or closes. */
export function isStrayConfirm(control: Element): boolean {
  const [last, dialog] = [lastConfirm, control.closest("dialog")];
  const isStray =
    last !== undefined &&
    last.press === presses.count - 1 &&
    isRecent(last.atMs) &&
    (control === last.control ? actsOnce(control) : dialog !== last.dialog);
  const press = presses.count;
  lastConfirm = isStray ? { ...last, press } : { control, dialog, press, atMs: performance.now() };
  return isStray;
}
