import { instruments, scales, type Song } from "../../../engine/sound/song";

const setOut = { tune: "3-5-6- 5---3- 4-6-a- 5----- 6-a-6- 5-3-1- 2-343- 2-----", chords: "11414125" };
const arrive = { tune: "3-5-6- 5---a- c-b-a- 6----- 5-a-5- 4-6-4- 3-2-5- 1-----", chords: "11641251" };
const wander = { tune: "6--7a- 7-5-3- 4--56- 5-3-1- 2-4-6- a--76- 5-7-b- 7---..", chords: "63412455" };
/** The same bars as `arrive`, with the gaps filled in. */
const skip = { tune: "345-6- 5-353a c-bab- 6-4-6- 5-acb- 6-4-24 3-2-7- a-----", chords: "11641251" };

const { major, lydian, mixolydian, dorian, minor } = scales;
const { flute, reed, marimba, bell, pluck } = instruments;

const walk = (key: number, scale: number[], tempo: number, lead: Song["lead"], arpeggio: string): Song => ({
  key,
  scale,
  tempo,
  lead,
  arpeggio,
  form: [setOut, arrive, wander, skip],
  bass: "0-----",
});

/** One waltz, as each world would play it. */
export const walks = [
  walk(67, major, 92, flute, "..1.2."),
  walk(57, dorian, 76, reed, "..2..1"),
  walk(62, mixolydian, 94, marimba, ".2.2.1"),
  walk(69, lydian, 88, flute, "012321"),
  walk(60, minor, 72, bell, "..2.3."),
  walk(65, major, 90, pluck, "0.2123"),
  walk(63, major, 84, reed, ".12.21"),
  walk(64, dorian, 80, pluck, "023.20"),
  walk(72, major, 66, bell, ".2.3.2"),
];
