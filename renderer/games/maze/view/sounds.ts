import { at } from "../../../engine/rules/lists";
import { melody, play } from "../../../engine/sound/audio";
import type { Sound } from "../../../engine/sound/synthesis";

/** By world: what a bump sounds like there, and the voice of its creature. */
const voices: { knock: Sound; call: [pitches: number[], stepMs: number, voice: Omit<Sound, "hertz">] }[] = [
  {
    knock: { wave: "noise", hertz: 2600, durationMs: 120 },
    call: [[2600, 2900], 70, { wave: "sine", toHertz: 3400, durationMs: 55 }],
  },
  {
    knock: { wave: "noise", hertz: 500, toHertz: 1400, durationMs: 200 },
    call: [[120, 140], 130, { wave: "sawtooth", lowPassHertz: 700, durationMs: 100 }],
  },
  {
    knock: { wave: "square", hertz: 1250, durationMs: 35 },
    call: [[4200, 4200, 4200], 45, { wave: "noise", durationMs: 30, volume: 0.2 }],
  },
  {
    knock: { wave: "noise", hertz: 700, toHertz: 2200, durationMs: 380 },
    call: [[1900, 1500, 2100], 110, { wave: "sine", durationMs: 100 }],
  },
  {
    knock: { wave: "sine", hertz: 95, toHertz: 70, durationMs: 300 },
    call: [[110, 110], 140, { wave: "sine", toHertz: 60, durationMs: 110 }],
  },
  {
    knock: { wave: "triangle", hertz: 1560, durationMs: 160 },
    call: [[210], 0, { wave: "sawtooth", toHertz: 250, lowPassHertz: 900, held: true, durationMs: 380 }],
  },
  {
    knock: { wave: "triangle", hertz: 330, toHertz: 280, durationMs: 110 },
    call: [[1700, 1800, 1700, 1900], 55, { wave: "triangle", durationMs: 35 }],
  },
  {
    knock: { wave: "triangle", hertz: 700, toHertz: 620, durationMs: 60 },
    call: [[420, 370], 260, { wave: "sine", held: true, durationMs: 190 }],
  },
  {
    knock: { wave: "noise", hertz: 5200, toHertz: 2400, durationMs: 170 },
    call: [[3100, 2500, 3300, 2800], 80, { wave: "sine", durationMs: 70 }],
  },
];

export const sounds = {
  call(world: number) {
    const [pitches, stepMs, voice] = at(voices, world).call;
    play(...melody(pitches, stepMs, { volume: 0.08, ...voice, delayMs: 140 }));
  },
  fill: () => play({ wave: "sine", hertz: 420, toHertz: 110, durationMs: 160, volume: 0.5 }),
  /** The stars of an ending, as they land. */
  stars: (count: number, stepMs: number) =>
    play(
      ...melody([784, 988, 1319].slice(0, count), stepMs, {
        wave: "triangle",
        durationMs: 380,
        delayMs: stepMs,
      }),
    ),
  /** For the scene at the end of a trail. */
  lullaby: () =>
    play(
      ...melody([392, 494, 587, 494, 659, 587, 494, 440, 494, 587, 784, 587, 659, 494, 440, 392], 380, {
        wave: "triangle",
        durationMs: 700,
        volume: 0.16,
        music: true,
      }),
    ),
  roll: (durationMs: number) =>
    play({
      wave: "noise",
      hertz: 500,
      toHertz: 1500,
      durationMs: Math.min(durationMs, 1500) + 80,
      volume: 0.22,
    }),
  thud: (world: number) =>
    play(
      { wave: "sine", hertz: 190, toHertz: 60, durationMs: 150, volume: 0.6 },
      { ...at(voices, world).knock, volume: 0.12 },
    ),
  nudge: () => play({ wave: "triangle", hertz: 150, toHertz: 110, durationMs: 90, volume: 0.35 }),
  squelch: () =>
    play(
      { wave: "sine", hertz: 110, toHertz: 320, durationMs: 170, volume: 0.45 },
      { wave: "noise", hertz: 420, durationMs: 200 },
    ),
  turn: () => play({ wave: "triangle", hertz: 520, toHertz: 780, durationMs: 70, volume: 0.2 }),
  burrow: () => play({ wave: "sine", hertz: 240, toHertz: 900, durationMs: 150 }),
  key: () => play(...melody([1319, 1760], 70, { wave: "triangle", durationMs: 220, volume: 0.22 })),
  fall: () => play({ wave: "sine", hertz: 760, toHertz: 90, durationMs: 600, volume: 0.35 }),
  win: () => play(...melody([523, 659, 784, 1047, 1319], 85, { wave: "triangle", durationMs: 420 })),
  lose: () => play(...melody([392, 330, 262], 170, { wave: "triangle", durationMs: 380, delayMs: 120 })),
  undo: () => play({ wave: "triangle", hertz: 620, toHertz: 360, durationMs: 100, volume: 0.2 }),
  hint: () => play(...melody([880, 1175], 90, { wave: "sine", durationMs: 260, volume: 0.2 })),
};
