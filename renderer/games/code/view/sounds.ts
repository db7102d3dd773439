import { range } from "../../../engine/rules/lists";
import { melody, play } from "../../../engine/sound/audio";
import type { Sound } from "../../../engine/sound/synthesis";
import type { Mark } from "../rules/lock";

const markPitches = { correct: 988, close: 587, wrong: 220, hidden: 147 };

/** Steel landing on steel. */
const clunk = (hertz: number, volume: number, delayMs = 0): Sound[] => [
  { wave: "sine", hertz, toHertz: hertz / 2.5, durationMs: 130, volume, delayMs },
  { wave: "noise", hertz: hertz * 16, durationMs: 35, volume: volume / 2, delayMs },
];

export const sounds = {
  key: (digits: number) =>
    play(...clunk(150 + digits * 14, 0.3), {
      wave: "sine",
      hertz: 900 + digits * 90,
      durationMs: 70,
      volume: 0.1,
    }),
  pencil: () => play({ wave: "noise", hertz: 3200, toHertz: 4800, durationMs: 90, volume: 0.2 }),
  refuse: () => play({ wave: "square", hertz: 130, lowPassHertz: 700, durationMs: 140, volume: 0.2 }),
  mark: (mark: Mark) =>
    play(
      { wave: "triangle", hertz: markPitches[mark], durationMs: 190, volume: 0.25 },
      ...clunk(110, mark === "correct" ? 0.45 : 0.15),
    ),
  unlock: (swingAtMs: number) =>
    play(
      ...range(4).flatMap((bolt) => clunk(130 - bolt * 12, 0.4, (bolt * swingAtMs) / 4)),
      { wave: "noise", hertz: 260, toHertz: 700, durationMs: 1100, delayMs: swingAtMs, volume: 0.35 },
      ...melody([587, 740, 880, 1175, 1480], 110, {
        wave: "triangle",
        durationMs: 600,
        delayMs: swingAtMs + 450,
        volume: 0.22,
      }),
    ),
  arrive: () =>
    play({ wave: "noise", hertz: 900, toHertz: 250, durationMs: 340, volume: 0.25 }, ...clunk(90, 0.5, 320)),
  alarm: () =>
    play(
      ...melody([520, 520, 520], 686, {
        wave: "sawtooth",
        toHertz: 880,
        lowPassHertz: 1600,
        held: true,
        durationMs: 560,
        volume: 0.13,
      }),
    ),
};
