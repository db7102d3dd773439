import { melody, play } from "../../../engine/audio";
import type { Mark } from "../rules/game";

const markPitches = { correct: 988, close: 587, wrong: 220 };

export const sounds = {
  key: (digits: number) => play({ wave: "sine", hertz: 900 + digits * 90, durationMs: 70, volume: 0.2 }),
  refuse: () => play({ wave: "square", hertz: 130, lowPassHertz: 700, durationMs: 140, volume: 0.2 }),
  mark: (mark: Mark) => play({ wave: "triangle", hertz: markPitches[mark], durationMs: 190 }),
  unlock: () =>
    play(
      { wave: "noise", hertz: 900, toHertz: 300, durationMs: 600, volume: 0.4 },
      { wave: "sine", hertz: 120, toHertz: 45, durationMs: 300, delayMs: 560, volume: 0.7 },
      ...melody([587, 740, 880, 1175], 100, { wave: "triangle", durationMs: 500, delayMs: 650 }),
    ),
  lockOut: () =>
    play(
      ...melody([196, 147], 300, {
        wave: "sawtooth",
        lowPassHertz: 800,
        held: true,
        durationMs: 280,
        volume: 0.2,
      }),
    ),
};
