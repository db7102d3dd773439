import { at, sum } from "../rules/lists";
import type { Sound } from "./synthesis";

export const scales = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
};

type Instrument = (hertz: number, lengthMs: number) => Sound[];

export const instruments = {
  bell: (hertz, lengthMs) => [
    { wave: "sine", hertz, durationMs: lengthMs + 900, volume: 0.2 },
    { wave: "sine", hertz: hertz * 3, durationMs: 350, volume: 0.04 },
  ],
  flute: (hertz, lengthMs) => [
    {
      wave: "triangle",
      hertz,
      lowPassHertz: 1800,
      held: true,
      attackMs: 50,
      durationMs: lengthMs,
      volume: 0.1,
    },
  ],
  reed: (hertz, lengthMs) => [
    {
      wave: "square",
      hertz,
      lowPassHertz: 1200,
      held: true,
      attackMs: 35,
      durationMs: lengthMs,
      volume: 0.05,
    },
  ],
  pluck: (hertz, lengthMs) => [{ wave: "triangle", hertz, durationMs: lengthMs + 450, volume: 0.22 }],
  marimba: (hertz) => [
    { wave: "sine", hertz, durationMs: 620, volume: 0.26 },
    { wave: "sine", hertz: hertz * 4, durationMs: 90, volume: 0.06 },
  ],
  synth: (hertz, lengthMs) => [
    { wave: "sawtooth", hertz, lowPassHertz: 2100, durationMs: lengthMs + 600, volume: 0.24 },
  ],
} satisfies Record<string, Instrument>;

/** A part of a song, typically eight bars. */
export interface Section {
  /** One character for each eighth: 1 to 7 are degrees of the scale, a to g the same an octave up, "-" holds and "." rests. Spaces part the bars. */
  tune: string;
  /** The root of each bar's chord, as a degree. */
  chords: string;
}

export interface Song {
  /** Quarter notes a minute. */
  tempo: number;
  /** The tune's first degree, as a MIDI note. */
  key: number;
  scale: readonly number[];
  form: readonly Section[];
  lead: Instrument;
  /** One character for each eighth of a bar: which note of the chord, counted from 0 at its root, or ".". */
  arpeggio: string;
  bass: string;
  /** Two characters for each eighth: "k" is a kick, "s" a snare and "h" a hi-hat. */
  drums?: string;
}

const drumKit: Record<string, Sound | undefined> = {
  k: { wave: "sine", hertz: 140, toHertz: 42, durationMs: 190, volume: 0.35 },
  s: { wave: "noise", hertz: 1900, durationMs: 200, volume: 0.2 },
  h: { wave: "noise", hertz: 8000, durationMs: 50, volume: 0.08 },
};

const eighthMs = ({ tempo }: Song): number => 30_000 / tempo;
export const barMs = (song: Song): number => song.bass.length * eighthMs(song);
export const barCount = ({ form }: Song): number => sum(form.map(({ chords }) => chords.length));

/** The sounds of one bar, timed from its start. After the last bar comes the first again. */
export function soundsOfBar(song: Song, number: number): Sound[] {
  const { key, scale, form, lead, arpeggio, bass, drums = "" } = song;
  const bar = number % barCount(song);
  const tune = at(
    form.flatMap((section) => section.tune.split(" ")),
    bar,
  );
  const root =
    Number(
      form
        .map(({ chords }) => chords)
        .join("")
        .charAt(bar),
    ) - 1;
  const stepMs = eighthMs(song);
  const hertzOf = (degree: number, octave: number): number =>
    440 * 2 ** ((key + at(scale, degree % 7) - 69) / 12 + Math.floor(degree / 7) + octave);
  const chordNote = (index: string, octave: number): number =>
    hertzOf((root % 7) + at([0, 2, 4], Number(index) % 3) + 7 * Math.floor(Number(index) / 3), octave);
  const part = (
    pattern: string,
    sound: (note: string, lengthMs: number) => Sound[],
    unitMs = stepMs,
  ): Sound[] =>
    Array.from(pattern.matchAll(/(\w)-*/g)).flatMap(({ 0: held, 1: note = "", index }) =>
      sound(note, held.length * unitMs).map((each) => ({ ...each, delayMs: index * unitMs })),
    );

  return [
    ...part(tune, (note, lengthMs) => lead(hertzOf("1234567abcdefg".indexOf(note), 0), lengthMs)),
    ...part(arpeggio, (note, lengthMs) => [
      { wave: "triangle", hertz: chordNote(note, -1), durationMs: lengthMs + 500, volume: 0.07 },
    ]),
    ...part(bass, (note, lengthMs) => [
      {
        wave: "triangle",
        hertz: chordNote(note, -2),
        lowPassHertz: 600,
        durationMs: lengthMs + 400,
        volume: 0.2,
      },
    ]),
    ...part(drums, (hit) => [drumKit[hit] ?? []].flat(), stepMs / 2),
  ];
}
