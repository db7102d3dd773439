import { at } from "../../../engine/rules/lists";
import { melody, play, wakeAudio } from "../../../engine/sound/audio";
import type { Sound } from "../../../engine/sound/synthesis";
import { modeLooks } from "../modes";
import type { Pad, Step } from "../rules/challenges";
import type { SimonMode } from "../rules/modes";
import { type Light, tune } from "../rules/timing";

const pitches = [415, 310, 252, 209, 504, 620] as const;

/** The frog, the cat, the chick and the whale, each on its pad's note. */
const animalVoices: ((hertz: number, forMs: number) => Sound[])[] = [
  (hertz, forMs) =>
    melody([hertz / 2, hertz / 2, hertz / 2], forMs / 3, {
      wave: "sawtooth",
      toHertz: hertz * 0.6,
      lowPassHertz: 1400,
      held: true,
      durationMs: forMs / 4,
      volume: 0.22,
    }),
  (hertz, forMs) => [
    {
      wave: "sawtooth",
      hertz: hertz * 1.6,
      toHertz: hertz * 2.2,
      lowPassHertz: 2000,
      held: true,
      durationMs: forMs * 0.35,
      volume: 0.14,
    },
    {
      wave: "sawtooth",
      hertz: hertz * 2.2,
      toHertz: hertz * 1.7,
      lowPassHertz: 1400,
      held: true,
      delayMs: forMs * 0.33,
      durationMs: forMs * 0.67,
      volume: 0.14,
    },
  ],
  (hertz, forMs) =>
    melody([hertz * 6, hertz * 6], forMs / 2, {
      wave: "sine",
      toHertz: hertz * 8,
      held: true,
      durationMs: forMs / 3,
      volume: 0.16,
    }),
  (hertz, forMs) => [
    { wave: "triangle", hertz, toHertz: hertz * 1.5, held: true, durationMs: forMs, volume: 0.36 },
  ],
];

function tonesOf({ pads, isCrossed, atMs, forMs }: Light, mode: SimonMode): Sound[] {
  const voiceOf = (pad: Pad): Sound[] =>
    modeLooks[mode].hasAnimalVoices
      ? at(animalVoices, pad)(pitches[pad], forMs)
      : [
          {
            wave: "square",
            hertz: pitches[pad],
            lowPassHertz: isCrossed ? 300 : 1300,
            held: !isCrossed,
            durationMs: forMs,
            volume: 0.2,
          },
        ];
  const scratch: Sound[] = isCrossed
    ? [{ wave: "noise", hertz: 2600, toHertz: 700, durationMs: 260, volume: 0.3 }]
    : [];
  return [...pads.flatMap(voiceOf), ...scratch].map((sound) => ({
    ...sound,
    delayMs: atMs + (sound.delayMs ?? 0),
  }));
}

export const sounds = {
  wake: (forMs: number) => void wakeAudio(forMs),
  /** Returns the function that cuts them short. */
  tones: (lights: Light[], mode: SimonMode) => play(...lights.flatMap((light) => tonesOf(light, mode))),
  /** A sequence as music: an octave up, over a bass on every fourth note. */
  tune: (steps: readonly Step[], mode: SimonMode) =>
    play(
      ...steps.flatMap(({ pads }, index): Sound[] => {
        const delayMs = index * tune.noteMs;
        if (modeLooks[mode].hasAnimalVoices)
          return tonesOf({ pads, atMs: delayMs * 2, forMs: tune.noteMs * 1.8 }, mode);
        const notes = pads.map((pad): Sound => ({
          wave: "triangle",
          hertz: pitches[pad] * 2,
          durationMs: tune.noteMs * 2.5,
          delayMs,
          volume: 0.2,
        }));
        const bass: Sound = {
          wave: "sine",
          hertz: pitches[at(pads, 0)] / 2,
          durationMs: tune.noteMs * 4,
          delayMs,
        };
        return index % 4 === 0 ? [...notes, bass] : notes;
      }),
    ),
  /** High and short, so that it cannot be taken for a pad. */
  milestone: (notes: number) =>
    play(
      ...melody([1245, 1661, 2093, 2489, 3322].slice(0, notes + 1), 70, {
        wave: "sine",
        durationMs: 220,
        volume: 0.15,
      }),
    ),
  whirl: () => play({ wave: "noise", hertz: 500, toHertz: 2000, durationMs: 320, volume: 0.2 }),
  slip: () => play(...melody([330, 247], 220, { wave: "triangle", durationMs: 300 })),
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
