import { instruments, scales, type Song } from "../../engine/sound/song";

const verse = {
  tune: "5-3-5a-- 7-5-2-5- 6-3-6a-b a-6-4--- 5-3-5a-c b-7-5-7- a-6-4-6- 5---.234",
  chords: "15641545",
};
const answer = {
  tune: "5-3-5a-- 7-5-2-5- 6-3-6a-c d-c-a-6- 5-a-c--a b-6-4-6- 5-7-b-7- a-----..",
  chords: "15641251",
};
const bridge = {
  tune: "c--ba-6- 7--65-3- 6--54-6- 5-3-1-3- 4-6-b--a 7-5-3-57 a-6-a-c- b---7-5-",
  chords: "63412345",
};

export const themeTune: Song = {
  tempo: 104,
  key: 60,
  scale: scales.major,
  form: [verse, answer, bridge, answer],
  lead: instruments.pluck,
  arpeggio: ".2.1.2.3",
  bass: "0--02-0-",
  drums: "k...h...k.h.h...",
};
