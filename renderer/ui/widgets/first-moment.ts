import { presses } from "../../input/device";

const firstMomentMs = 350;
/** Presses this close together form a burst, such as tapping Boost or typing a guess. */
const burst = { gapMs: 600, longestMs: 4000 };

export function focusFirst(scope: Element | null): void {
  scope?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
}

/**
 * Makes a new card or dialog ignore input briefly, so that a press meant for the previous screen cannot act on it.
 * With `waitsOutBurst`, it also waits for a burst of presses to end. Returns the function that cancels the wait.
 */
export function ignoreEarlyPresses(element: HTMLElement, waitsOutBurst: boolean): () => void {
  const isInBurst = waitsOutBurst && performance.now() - presses.lastAtMs < burst.gapMs;
  let moment: Animation;

  function wait(durationMs: number, waitedMs: number): void {
    const { count } = presses;
    moment = element.animate([], durationMs);
    moment.onfinish = () => {
      if (isInBurst && presses.count > count && waitedMs < burst.longestMs)
        return wait(burst.gapMs, waitedMs + durationMs);
      delete element.dataset.arriving;
      if (!element.querySelector(":focus")) focusFirst(element);
    };
  }

  element.dataset.arriving = "";
  wait(isInBurst ? burst.gapMs : firstMomentMs, 0);
  return () => moment.cancel();
}
