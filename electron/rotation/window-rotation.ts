import { join } from "node:path";
import { app, type BrowserWindow, screen } from "electron";
import { logProblem } from "../log";
import { gnomeRotation } from "./gnome";
import { RotationLock } from "./lock";
import { windowsRotation } from "./windows";

export interface WindowRotation {
  hold(on: boolean): void;
  /** Resolves when the system has been told of every change. */
  settled(): Promise<void>;
}

function lockOfThisSystem(window: BrowserWindow): RotationLock {
  if (process.platform === "win32") {
    const apply = windowsRotation(() => screen.getDisplayMatching(window.getBounds()));
    return new RotationLock(apply, logProblem);
  }
  const lock = new RotationLock(gnomeRotation(join(app.getPath("userData"), "rotation-held")), logProblem);
  // The last run may have crashed while it held the lock.
  lock.set(false);
  return lock;
}

/** Keeps the screen from turning while the page wants that and no other window is in use. */
export function rotationOf(window: BrowserWindow): WindowRotation {
  const lock = lockOfThisSystem(window);
  let isWanted = false;
  window.on("blur", () => lock.hold(false)).on("focus", () => lock.hold(isWanted));
  return {
    hold: (on) => lock.hold((isWanted = on)),
    settled: () => lock.settled(),
  };
}
