import type { JSX } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import { painted, type Painter, type Reel } from "../../engine/drawing/paint";
import { reducedMotion } from "../../engine/players/settings";
import { Picture } from "./picture";

/** A short moving picture, which stops on its last frame. With reduced motion it shows only that. */
export function Film({ reel, onEnd }: { reel: Reel; onEnd?: () => void }): JSX.Element {
  const playing = useRef<{ startMs?: number; request: number }>({ request: 0 }).current;
  const paint = useCallback<Painter>(
    (pen, width, height) => {
      let paintFrame: ReturnType<Reel["prepare"]> | undefined;
      const backdrop = painted(width, height, (own) => (paintFrame = reel.prepare(own, width, height)));
      const show = (): void => {
        const elapsedMs = reducedMotion.peek()
          ? Infinity
          : performance.now() - (playing.startMs ??= performance.now());
        pen.drawImage(backdrop, 0, 0);
        paintFrame?.(pen, Math.min(elapsedMs, reel.durationMs));
        // A film can be gone before its effect has run, and then nothing would clean up after it.
        if (elapsedMs < reel.durationMs && pen.canvas.isConnected)
          playing.request = requestAnimationFrame(show);
      };
      cancelAnimationFrame(playing.request);
      show();
    },
    [reel],
  );
  useEffect(() => {
    const timer = setTimeout(() => onEnd?.(), reel.durationMs);
    return () => {
      clearTimeout(timer);
      playing.startMs = undefined;
    };
  }, [reel]);
  return <Picture paint={paint} />;
}
