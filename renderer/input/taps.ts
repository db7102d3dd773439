import { isPalm } from "./strokes";

/** A touch that stays down for longer was holding the tablet. */
const longestTapMs = 1000;
/** The browser's own click follows a lift within this. */
const clickMs = 300;

export const controlAt = ({ target }: Event): HTMLElement | null => (target as Element).closest("button, a");

/** Makes a tap one click whatever else is on the glass, and a resting thumb or a palm none. */
export function watchTaps(): void {
  const touches = new Map<number, { downAtMs: number; wasPalm: boolean; hadCompany: boolean }>();
  let refusesUntilMs = 0;

  const onDown = (event: PointerEvent): void => {
    refusesUntilMs = 0;
    if (event.pointerType !== "touch") return;
    // A primary touch is alone. Any still listed lost their lift to a change of screen.
    if (event.isPrimary) touches.clear();
    touches.set(event.pointerId, { downAtMs: event.timeStamp, wasPalm: isPalm(event), hadCompany: false });
    if (!event.isPrimary) for (const touch of touches.values()) touch.hadCompany = true;
  };
  const onMove = (event: PointerEvent): void => {
    const touch = touches.get(event.pointerId);
    if (touch) touch.wasPalm ||= isPalm(event);
  };
  const onUp = (event: PointerEvent): void => {
    const { pointerId, timeStamp, clientX, clientY } = event;
    const touch = touches.get(pointerId);
    if (!touch) return;
    touches.delete(pointerId);
    const wasResting = touch.wasPalm || timeStamp - touch.downAtMs > longestTapMs;
    if (wasResting || touch.hadCompany) refusesUntilMs = timeStamp + clickMs;
    // A browser sends no click for a tap that had company.
    const control = controlAt(event);
    if (!wasResting && touch.hadCompany && control?.contains(document.elementFromPoint(clientX, clientY)))
      control.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
      );
  };
  const onClick = (click: MouseEvent): void => {
    if (!click.isTrusted || click.detail === 0 || click.timeStamp >= refusesUntilMs) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointermove", onMove, true);
  addEventListener("pointerup", onUp);
  addEventListener("click", onClick, true);
}

/** For `touchmove`. Once a browser takes a sliding thumb for a scroll, even of nothing, it hides every other touch. */
export function refuseEmptyScroll(event: TouchEvent): void {
  const scrolls = (each: EventTarget): boolean =>
    each instanceof Element &&
    (each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth) &&
    /auto|scroll/.test(getComputedStyle(each).overflow);
  if (event.cancelable && !event.composedPath().some(scrolls)) event.preventDefault();
}
