import type { Step } from "./challenges";
import type { SimonMode, SimonState } from "./game";

export interface Light extends Step {
  atMs: number;
  forMs: number;
}

/** Flashes this far apart stay within three a second (WCAG 2.3.1). */
export const flashSpacingMs = 334;
export const pressMs = 200;
export const redFlashMs = 175;
export const rightPad = { afterMs: 450, forMs: 900 };
export const restartGuardMs = 1000;
/** After a slip, the right pad has been shown by then. */
export const slipMs = 1800;
/** When the ending starts to play the sequence as a tune, and the length of a note. */
export const tune = { afterMs: 1700, noteMs: 170 };
/** In Party, the same pad again within this time is a double click and not the new step. */
export const doublePressMs = 350;

function paceOf(mode: SimonMode, length: number): { leadMs: number; litMs: number; stepMs: number } {
  if (mode === "board") return { leadMs: 250, litMs: 500, stepMs: 750 };
  if (mode === "starter") return { leadMs: 1100, litMs: 700, stepMs: 1000 };
  if (mode === "challenge") return { leadMs: 900, litMs: 560, stepMs: 780 };
  if (mode !== "1978") return { leadMs: 700, litMs: 450, stepMs: 600 };
  const litMs = length <= 5 ? 420 : length <= 13 ? 320 : 220;
  return { leadMs: 800, litMs, stepMs: Math.max(litMs + 50, flashSpacingMs) };
}

/** Times count from the moment that the last press went dark. */
export function lightsOf(mode: SimonMode, steps: readonly Step[]): Light[] {
  const { leadMs, litMs, stepMs } = paceOf(mode, steps.length);
  return steps.map((step, index) => ({ ...step, atMs: leadMs + index * stepMs, forMs: litMs }));
}

/** Classic shows only the new colour; the other modes show the whole sequence. */
export function playbackOf({ setup: { mode }, sequence }: SimonState): Light[] {
  return lightsOf(mode, mode === "classic" ? sequence.slice(-1) : sequence);
}

/** A mistake right after playback holds its red flash back, or it would be a fourth flash in that second. */
export function redFlashDelayMs(sinceLastLightMs: number): number {
  return Math.max(0, flashSpacingMs - sinceLastLightMs);
}
