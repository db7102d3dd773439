import { melody, play } from "../../../engine/audio";

export const sounds = {
  roll: (durationMs: number) =>
    play({
      wave: "noise",
      hertz: 500,
      toHertz: 1500,
      durationMs: Math.min(durationMs, 1500) + 80,
      volume: 0.22,
    }),
  thud: () =>
    play(
      { wave: "sine", hertz: 190, toHertz: 60, durationMs: 150, volume: 0.6 },
      { wave: "noise", hertz: 2600, durationMs: 120, volume: 0.12 },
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
