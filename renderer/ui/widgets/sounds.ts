import { melody, play } from "../../engine/sound/audio";

export const click = (): void =>
  void play({ wave: "sine", hertz: 660, toHertz: 880, durationMs: 50, volume: 0.08 });
export const flourish = (): void =>
  void play(
    ...melody([784, 1047, 1319, 1568, 2093], 75, { wave: "triangle", durationMs: 420, volume: 0.16 }),
  );
