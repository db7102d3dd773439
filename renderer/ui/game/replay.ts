import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Scene } from "../../engine/drawing/scene";

/** A recorded game, ready to be watched. */
export interface Replay {
  scene: Scene;
  caption: ReadonlySignal<string>;
  /** Acts on the scene, and yields how many milliseconds to wait before going on. */
  script: Iterator<number>;
  Overlay?: ComponentType;
  /** For a long replay: the part that is playing, counted from 0, and the script from the start of any. */
  parts?: { current: ReadonlySignal<number>; count: number; scriptFrom(part: number): Iterator<number> };
}

/** Runs a script on its scene's clock, so that the scene's time scale pauses it and sets its speed. */
export function runScript({ scene, script }: Replay, onEnd: () => void): void {
  let waitMs = 700;
  scene.onFrame = (deltaMs) => {
    for (waitMs -= deltaMs; waitMs <= 0;) {
      const next = script.next();
      if (next.done) {
        onEnd();
        return false;
      }
      waitMs += next.value;
    }
    return true;
  };
}
