import { type Direction, directionOf } from "../engine/rules/direction";

const swipeLength = 24;

/** One stroke of a finger, pen or mouse is one swipe, sent as soon as its direction is clear. */
export function listenForSwipes(element: HTMLElement, onSwipe: (direction: Direction) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let start: PointerEvent | undefined;

  const follow = (event: PointerEvent): void => {
    if (event.pointerId !== start?.pointerId) return;
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    const isLongEnough = Math.hypot(x, y) >= swipeLength;
    if (isLongEnough || event.type === "pointerup") start = undefined;
    if (isLongEnough) onSwipe(directionOf(x, y));
  };
  const begin = (event: PointerEvent): void => {
    if (event.button === 0 && !(event.target as Element).closest("button, a")) start = event;
  };
  element.addEventListener("pointerdown", begin, options);
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", follow, options);
  addEventListener("pointercancel", () => (start = undefined), options);
  return () => listening.abort();
}
