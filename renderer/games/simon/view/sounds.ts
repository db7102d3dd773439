import { melody, play, type Sound, wakeAudio } from "../../../engine/audio";
import type { Light } from "../rules/timing";

const pitches = [415, 310, 252, 209] as const;

function toneOf({ pad, atMs, forMs }: Light): Sound {
  return {
    wave: "square",
    hertz: pitches[pad],
    lowPassHertz: 1300,
    held: true,
    delayMs: atMs,
    durationMs: forMs,
    volume: 0.2,
  };
}

export const sounds = {
  wake: (forMs: number) => void wakeAudio(forMs),
  /** Returns the function that cuts them short. */
  tones: (lights: Light[]) => play(...lights.map(toneOf)),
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
