import { effect, type Signal, untracked } from "@preact/signals";
import type { Outcome } from "../../engine/results/result";
import { screenOrientation } from "../../engine/system/screen-orientation";
import { onUnplugged } from "../../input/gamepad";
import { route } from "../router";
import { recallInTab, rememberInTab } from "../tab-memory";
import { isTallWindow } from "../window-state";
import { isAskingToReplace } from "./replace-question";

/** What pausing needs of an attempt. */
export interface Pausable {
  paused: Signal<boolean>;
  outcome: Outcome | undefined;
}

/** Pauses that the player did not ask for. */
const interrupted = new WeakSet<Pausable>();

/** A game that has ended has nothing to pause, and its result stays in view. */
export function interrupt(attempt: Pausable): void {
  if (attempt.paused.peek() || untracked(() => attempt.outcome)) return;
  interrupted.add(attempt);
  attempt.paused.value = true;
}

export function wasInterrupted(attempt: Pausable): boolean {
  return interrupted.has(attempt);
}

export function togglePause(attempt: Pausable): void {
  interrupted.delete(attempt);
  attempt.paused.value = !attempt.paused.value;
}

/** For a game in real time. Returns the function that stops it. */
export function pauseWhenAway(attempt: Pausable): () => void {
  const listening = new AbortController();
  const pause = (): void => interrupt(attempt);
  addEventListener("blur", pause, { signal: listening.signal });
  document.addEventListener("visibilitychange", pause, { signal: listening.signal });
  // The playfield is blank until the GPU is back. This event does not bubble.
  addEventListener("webglcontextlost", pause, { capture: true, signal: listening.signal });
  screenOrientation().addEventListener("change", pause, { signal: listening.signal });
  let wasTall = isTallWindow.peek();
  const stops = [
    effect(() => (isAskingToReplace.value ? pause() : undefined)),
    // A window that is resized or snapped turns the board too.
    isTallWindow.subscribe((isTall) => {
      if (isTall !== wasTall) pause();
      wasTall = isTall;
    }),
    onUnplugged(pause),
  ];
  return () => {
    listening.abort();
    stops.forEach((stop) => stop());
  };
}

const pausedKey = "paused game";

/** A pause outlasts a reload, and a game comes back from the settings paused. Returns the function to call when it leaves the screen. */
export function keepPause(attempt: Pausable, gameId: string): () => void {
  const remember = (isPaused: boolean): void => rememberInTab(pausedKey, isPaused ? gameId : "");
  if (recallInTab(pausedKey) === gameId) interrupt(attempt);
  const stopFollowing = attempt.paused.subscribe(remember);
  return () => {
    stopFollowing();
    remember(route.peek()[0] === "settings");
  };
}
