import type { Point } from "../../engine/drawing/paint";
import { type Editor, moveTool } from "./editor";

/** One pointer paints; two, the middle button or the Move tool drag and pinch. Returns the function that stops it. */
export function listenForPointers(stage: HTMLElement, editor: Editor): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const pointers = new Map<number, Point>();
  let isDragging = false;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return [(clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio];
  };

  const onDown = (event: PointerEvent): void => {
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    isDragging = pointers.size > 1 || event.button === 1 || editor.brush.value === moveTool;
    if (isDragging) editor.cancelStroke();
    else editor.strokeTo(pointOf(event), event.buttons !== 1);
  };
  const onMove = (event: PointerEvent): void => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    pointers.set(event.pointerId, to);
    if (!isDragging) return editor.strokeTo(to, event.buttons !== 1, from);
    const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
    const spread = ([x, y]: Point): number =>
      other ? Math.max(1, Math.hypot(x - other[0], y - other[1])) : 1;
    editor.scene.moveCamera(
      [(to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size],
      spread(to) / spread(from),
      other && [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2],
    );
  };
  const onUp = ({ pointerId }: PointerEvent): void => {
    pointers.delete(pointerId);
    editor.endStroke();
  };
  stage.addEventListener("pointerdown", onDown, options);
  stage.addEventListener("pointermove", onMove, options);
  stage.addEventListener("pointerup", onUp, options);
  stage.addEventListener("pointercancel", onUp, options);
  stage.addEventListener(
    "wheel",
    (event) => editor.scene.moveCamera([0, 0], event.deltaY < 0 ? 1.2 : 1 / 1.2, pointOf(event)),
    { ...options, passive: true },
  );
  return () => listening.abort();
}
