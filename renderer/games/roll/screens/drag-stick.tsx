import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listenForStrokes, type Stroke } from "../../../input/strokes";
import { dragPixelsPerDegree, type CombinedTilt } from "../combined-tilt";
import { still } from "../rules/ball";
import type { Vector } from "../rules/ground";
import { limited } from "../rules/tilt-input";
import { steepestTilt } from "../rules/tuning";

const reachPixels = steepestTilt * dragPixelsPerDegree;

/** A finger or the mouse tips the tray from where it was put down. A ring shows that place. A touch that rests does nothing. */
export function DragStick({ tiltInput }: { tiltInput: CombinedTilt }): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  const [stick, setStick] = useState<{ anchor: Vector; drag: Vector }>();

  useLayoutEffect(() => {
    const stage = layer.current?.parentElement?.querySelector<HTMLElement>(".stage");
    if (!stage) return undefined;
    const listening = new AbortController();
    let held: { pointerId: number; anchor: Vector } | undefined;
    const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
      if (pointerId !== held?.pointerId) return;
      const { left, top } = stage.getBoundingClientRect();
      const drag = limited({ x: clientX - held.anchor.x, y: clientY - held.anchor.y }, reachPixels);
      // The ring is towed along, so that turning back answers at once however far the finger has gone.
      held.anchor = { x: clientX - drag.x, y: clientY - drag.y };
      tiltInput.drag = drag;
      setStick({ anchor: { x: held.anchor.x - left, y: held.anchor.y - top }, drag });
    };
    const begin = ({ pointerId, from }: Stroke, event: PointerEvent): void => {
      held = { pointerId, anchor: from };
      follow(event);
    };
    const end = ({ pointerId }: PointerEvent): void => {
      if (pointerId !== held?.pointerId) return;
      held = undefined;
      tiltInput.drag = still;
      setStick(undefined);
    };
    const { signal } = listening;
    listenForStrokes(stage, begin, signal);
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
    return () => listening.abort();
  }, [tiltInput]);

  return (
    <div ref={layer} class="drag-stick" aria-hidden="true">
      {stick && (
        <div style={{ translate: `${stick.anchor.x}px ${stick.anchor.y}px` }}>
          <i style={{ translate: `${stick.drag.x}px ${stick.drag.y}px` }} />
        </div>
      )}
    </div>
  );
}
