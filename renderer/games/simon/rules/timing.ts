import type { Step } from "./challenges";
import type { SimonState } from "./game";
import { flashSpacingMs, modeRules, type SimonMode } from "./modes";

export interface Light extends Step {
  atMs: number;
  forMs: number;
}

export const pressMs = 200;
export const redFlashMs = 175;
export const rightPad = { afterMs: 450, forMs: 900 };
export const restartGuardMs = 1000;
/** The wait after a slip, long enough to show the right pad. */
export const slipMs = 1800;
/** When the ending starts to play the sequence as a tune, and the length of a note. */
export const tune = { afterMs: 1700, noteMs: 170 };
/** In Party, the same pad again within this time is a double click and not the new step. */
export const doublePressMs = 350;

/** Times count from the moment that the last press went dark. */
export function lightsOf(mode: SimonMode, steps: readonly Step[]): Light[] {
  const { leadMs, litMs, stepMs } = modeRules[mode].pace(steps.length);
  return steps.map((step, index) => ({ ...step, atMs: leadMs + index * stepMs, forMs: litMs }));
}

/** What a new player gets to look round before the first light, and to read why the second round has only one. */
export const lookFirstMs = 1500;

export function playbackOf({ setup: { mode }, sequence }: SimonState, isNewPlayer = false): Light[] {
  const { showsOnlyNewStep, startMove } = modeRules[mode];
  const isLooking = isNewPlayer && startMove === undefined && sequence.length <= (showsOnlyNewStep ? 2 : 1);
  return lightsOf(mode, showsOnlyNewStep ? sequence.slice(-1) : sequence).map((light) => ({
    ...light,
    atMs: light.atMs + (isLooking ? lookFirstMs : 0),
  }));
}

/** A mistake right after playback holds its red flash back, or it would be a fourth flash in that second. */
export function redFlashDelayMs(sinceLastLightMs: number): number {
  return Math.max(0, flashSpacingMs - sinceLastLightMs);
}
