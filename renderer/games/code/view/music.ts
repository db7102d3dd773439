import { instruments, scales, type Song } from "../../../engine/sound/song";

const creep = {
  tune: "1..3.2.. 1...5--- 6..5.3.. 4---.... 1..3.2.. 1...a--- 7.6.5.2. 5---....",
  chords: "11641155",
};
const listen = {
  tune: "a-..7.a. c---b-.. 6-..5.6. a---6-.. 4.6.a.d. c-b-a-5. 6.5.4.2. 5-------",
  chords: "11664145",
};
const tiptoe = {
  tune: "1.353.2. 1.1.5-6. 6.a.6.3. 4-6-4... 3.5.7.5. 4.6.a-6. 5.7.b.7. a---....",
  chords: "11643451",
};

export const vaultTune: Song = {
  tempo: 80,
  key: 62,
  scale: scales.minor,
  form: [creep, listen, tiptoe],
  lead: instruments.bell,
  arpeggio: "...2...1",
  bass: "0.0.0.02",
  drums: "....h.......h...",
};

/** For the last guesses: faster, over a heartbeat. */
export const lastGuessesTune: Song = {
  ...vaultTune,
  tempo: 94,
  bass: "00000020",
  drums: "k.k.h...k.k.h.h.",
};
