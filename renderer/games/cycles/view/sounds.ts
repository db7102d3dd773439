import { melody, play } from "../../../engine/audio";
import { startMusic } from "./music";

export const sounds = {
  music: startMusic,
  countdown: (count: number) =>
    play({
      wave: "square",
      hertz: count ? 440 : 880,
      lowPassHertz: 2400,
      durationMs: count ? 130 : 380,
      volume: 0.16,
    }),
  boost: () => play({ wave: "noise", hertz: 1800, toHertz: 3200, durationMs: 90, volume: 0.08 }),
  shot: () => play({ wave: "sawtooth", hertz: 1500, toHertz: 220, durationMs: 170, volume: 0.16 }),
  blast: () =>
    play(
      { wave: "noise", hertz: 900, toHertz: 120, durationMs: 420, volume: 0.7 },
      { wave: "sine", hertz: 130, toHertz: 40, durationMs: 300, volume: 0.5 },
    ),
  "pick-up": () => play(...melody([659, 988, 1319], 55, { wave: "triangle", durationMs: 160, volume: 0.25 })),
  out: () =>
    play(
      { wave: "noise", hertz: 5000, toHertz: 300, durationMs: 800, volume: 0.6 },
      { wave: "sawtooth", hertz: 420, toHertz: 35, durationMs: 700, volume: 0.25 },
    ),
};
