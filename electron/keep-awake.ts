import { powerSaveBlocker } from "electron";

let blocker: number | undefined;

/** Tilting is not input to the system, which would otherwise dim the screen mid-level. */
export function keepAwake(on: boolean): void {
  if (on) {
    blocker ??= powerSaveBlocker.start("prevent-display-sleep");
  } else if (blocker !== undefined) {
    powerSaveBlocker.stop(blocker);
    blocker = undefined;
  }
}
