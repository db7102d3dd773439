import { powerSaveBlocker } from "electron";

let blocker: number | undefined;

/** The system does not count tilting as input, and would dim the screen mid-level. */
export function keepAwake(on: boolean): void {
  if (on) {
    blocker ??= powerSaveBlocker.start("prevent-display-sleep");
  } else if (blocker !== undefined) {
    powerSaveBlocker.stop(blocker);
    blocker = undefined;
  }
}
