import { at } from "../../../engine/rules/lists";
import { drone, melody, play } from "../../../engine/sound/audio";

/** Each prize of a run rings a step higher on a five-note scale. */
const scale = [659, 784, 880, 1047, 1175, 1319];
const noteFor = (count: number): number => at(scale, Math.min(count, scale.length) - 1);

export const sounds = {
  /** Follows the ball's speed, in cells a second, until it is stopped. */
  rumble(): { follow(speed: number): void; stop(): void } {
    const { set, stop } = drone("noise");
    return { follow: (speed) => set(110 + speed * 38, Math.min(0.7, speed * 0.09)), stop };
  },
  knock: (strength: number) =>
    play(
      {
        wave: "sine",
        hertz: 170 + strength * 90,
        toHertz: 70,
        durationMs: 70 + strength * 90,
        volume: 0.12 + strength * 0.6,
      },
      { wave: "noise", hertz: 1800, durationMs: 50, volume: 0.03 + strength * 0.2 },
    ),
  apple: (count: number) =>
    play(
      { wave: "noise", hertz: 3200, toHertz: 1400, durationMs: 90, volume: 0.25 },
      { wave: "triangle", hertz: noteFor(count), durationMs: 240, delayMs: 40, volume: 0.22 },
    ),
  key: (count: number) =>
    play(
      ...melody([noteFor(count) * 1.5, noteFor(count) * 2], 70, {
        wave: "triangle",
        durationMs: 220,
        volume: 0.2,
      }),
    ),
  pop: () => play({ wave: "sine", hertz: 240, toHertz: 900, durationMs: 130 }),
  fall: () =>
    play(...melody([330, 350, 380, 420], 75, { wave: "triangle", durationMs: 60, volume: 0.2 }), {
      wave: "sine",
      hertz: 700,
      toHertz: 90,
      durationMs: 380,
      delayMs: 300,
      volume: 0.35,
    }),
  finish: () =>
    play(...melody([523, 659, 784, 1047, 784, 1047, 1319], 75, { wave: "triangle", durationMs: 380 })),
};
