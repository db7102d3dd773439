import { melody, play, type Sound } from "../../../engine/audio";
import type { Pad } from "../rules/game";

const pitches = [415, 310, 252, 209] as const;

export function toneOf(pad: Pad, durationMs: number): Sound {
  return { wave: "square", hertz: pitches[pad], lowPassHertz: 1300, held: true, durationMs, volume: 0.2 };
}

export const sounds = {
  // No laptop can play 42 Hz, but it can play a sawtooth's harmonics.
  mistake: () => play({ wave: "sawtooth", hertz: 42, held: true, durationMs: 800, volume: 0.4 }),
  win: () =>
    play(
      ...melody([415, 523, 622, 830, 622, 830], 110, {
        wave: "square",
        lowPassHertz: 2200,
        durationMs: 260,
        volume: 0.2,
      }),
    ),
};
