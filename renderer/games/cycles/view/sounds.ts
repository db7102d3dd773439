import { at, range } from "../../../engine/rules/lists";
import { drone, melody, play } from "../../../engine/sound/audio";
import { isTallWindow } from "../../../ui/window-state";
import { paceOf, type Round } from "../rules/round";

/** A hum for each cycle, which rises with boost and follows it across the screen. */
function engines(count: number): { follow: (round: Round) => void; stop: () => void } {
  const hums = range(count).map(() => drone("triangle"));
  return {
    follow({ riders, width, height, tick }) {
      if (tick % 4 !== 0) return;
      riders.forEach((rider, seat) => {
        const across = isTallWindow.peek()
          ? 1 - Math.floor(rider.cell / width) / height
          : (rider.cell % width) / width;
        at(hums, seat).set(
          (110 + seat * 14) * (paceOf(rider) > 1 ? 1.7 : 1),
          rider.isOut ? 0 : 0.07,
          across * 1.6 - 0.8,
        );
      });
    },
    stop: () => hums.forEach((hum) => hum.stop()),
  };
}

export const sounds = {
  engines,
  skim: () => play({ wave: "noise", hertz: 6500, toHertz: 4500, durationMs: 130, volume: 0.09 }),
  saved: () =>
    play({ wave: "square", hertz: 300, toHertz: 1200, lowPassHertz: 2400, durationMs: 220, volume: 0.2 }),
  shield: () =>
    play(...melody([523, 784], 70, { wave: "square", lowPassHertz: 2000, durationMs: 240, volume: 0.16 })),
  ghost: () => play({ wave: "sine", hertz: 1300, toHertz: 400, durationMs: 600, volume: 0.25 }),
  wipe: () => play({ wave: "noise", hertz: 300, toHertz: 6000, durationMs: 450, volume: 0.45 }),
  closing: () =>
    play({ wave: "sawtooth", hertz: 90, toHertz: 55, lowPassHertz: 500, durationMs: 350, volume: 0.4 }),

  countdown: (count: number) =>
    play({
      wave: "square",
      hertz: count ? 440 : 880,
      lowPassHertz: 2400,
      durationMs: count ? 130 : 380,
      volume: 0.16,
    }),
  boost: () => play({ wave: "noise", hertz: 1800, toHertz: 3200, durationMs: 90, volume: 0.13 }),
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
