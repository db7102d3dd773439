/** A touch that goes this far is a stroke. A thumb that holds the tablet rolls about by less. */
const strokePixels = 24;
/** It also creeps, so movement slower than this does not add up. */
const creepPixelsPerMs = 0.02;
/** No fingertip is this wide. */
const palmPixels = 80;

export interface Stroke {
  pointerId: number;
  from: { x: number; y: number };
}

export function isPalm({ pointerType, width, height }: PointerEvent): boolean {
  return pointerType === "touch" && Math.max(width, height) >= palmPixels;
}

/** Follows every pointer that goes down on the element, and reports each once, when it proves not to be resting. */
export function listenForStrokes(
  element: HTMLElement,
  onStroke: (stroke: Stroke, event: PointerEvent) => void,
  signal: AbortSignal,
): void {
  const resting = new Map<number, { from: Stroke["from"]; last: PointerEvent }>();

  const begin = (event: PointerEvent): void => {
    if (event.button !== 0 || isPalm(event) || (event.target as Element).closest("button, a")) return;
    resting.set(event.pointerId, { from: { x: event.clientX, y: event.clientY }, last: event });
  };
  const follow = (event: PointerEvent): void => {
    const { pointerId, clientX, clientY } = event;
    const pointer = resting.get(pointerId);
    if (!pointer) return;
    const { from, last } = pointer;
    if (event.pointerType === "touch") {
      const [x, y] = [last.clientX - from.x, last.clientY - from.y];
      const share = Math.min(
        1,
        (creepPixelsPerMs * (event.timeStamp - last.timeStamp)) / (Math.hypot(x, y) || 1),
      );
      from.x += x * share;
      from.y += y * share;
    }
    pointer.last = event;
    const isStroke = Math.hypot(clientX - from.x, clientY - from.y) >= strokePixels;
    if (isStroke || isPalm(event) || event.type === "pointerup") resting.delete(pointerId);
    if (isStroke && !isPalm(event)) onStroke({ pointerId, from }, event);
  };
  element.addEventListener("pointerdown", begin, { signal });
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", follow, { signal });
  addEventListener("pointercancel", ({ pointerId }) => resting.delete(pointerId), { signal });
}
