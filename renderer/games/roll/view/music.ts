import { instruments, scales, type Song } from "../../../engine/sound/song";

const run = {
  tune: "135-53-5 6-5-3--- 246-64-6 7-6-5--- 135-a5-a c-a-6-a- b-6-7-5- 5-2-5-..",
  chords: "11251655",
};
const home = {
  tune: "135-53-5 6-5-3--- 46a-a6-a b-a-6--- 5ac-ca-5 6ad-c-b- a-5-7-b- a---....",
  chords: "11441451",
};
const slope = {
  tune: "c-ba6--- b-a75--- a-764-6- 5-3-5--- 4-6-b-6- 5-7-c-7- 6-a-d-c- b-7-5432",
  chords: "65412345",
};

const rolling = (key: number, scale: number[], tempo: number, lead: Song["lead"]): Song => ({
  key,
  scale,
  tempo,
  lead,
  form: [run, home, slope, home],
  arpeggio: ".1.2.1.2",
  bass: "0-2-0-2-",
  drums: "....h.......h.h.",
});

/** One for each set of courses. */
export const rollTunes = [
  rolling(65, scales.major, 116, instruments.marimba),
  rolling(62, scales.mixolydian, 112, instruments.pluck),
  rolling(60, scales.dorian, 120, instruments.reed),
  rolling(67, scales.lydian, 124, instruments.flute),
  rolling(69, scales.major, 108, instruments.bell),
];
