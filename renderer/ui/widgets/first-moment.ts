import { presses } from "../../input/device";

const firstMomentMs = 350;
/** Presses this close together are one run, such as tapping Boost or typing a guess. */
const run = { gapMs: 600, longestMs: 4000 };

export function focusFirst(scope: Element | null): void {
  scope?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
}

/**
 * Keeps a card or a dialog deaf for its first moment, so that a press meant for what came before cannot act on it.
 * One that comes up by itself also `outlastsRun` of presses under way. Returns the function that calls it off.
 */
export function ignoreEarlyPresses(element: HTMLElement, outlastsRun: boolean): () => void {
  const isInRun = outlastsRun && performance.now() - presses.lastAtMs < run.gapMs;
  let moment: Animation;

  function wait(durationMs: number, waitedMs: number): void {
    const { count } = presses;
    moment = element.animate([], durationMs);
    moment.onfinish = () => {
      if (isInRun && presses.count > count && waitedMs < run.longestMs)
        return wait(run.gapMs, waitedMs + durationMs);
      delete element.dataset.arriving;
      if (!element.querySelector(":focus")) focusFirst(element);
    };
  }

  element.dataset.arriving = "";
  wait(isInRun ? run.gapMs : firstMomentMs, 0);
  return () => moment.cancel();
}
