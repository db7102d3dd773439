import { instruments, scales, type Song } from "../../../engine/sound/song";

const grid = {
  tune: "1--5--1. ........ 3--7--3. ........ 1--5--a. ....6-5- 4--1--4. 5-------",
  chords: "16371645",
};
const lead = {
  tune: "5--3-45- 6--5--3- 7--5-43- 4----2-- 5--a-75- 6--a--c- a--6--4- 7---5---",
  chords: "16371645",
};
const climb = {
  tune: "4-6-a--- 5-7-b--- 6-a-c-b- a---5--- 4-6-a-d- c-b-7-5- 6-a-c-d- e---b---",
  chords: "45614365",
};

export const ridingTune: Song = {
  tempo: 112,
  key: 66,
  scale: scales.minor,
  form: [grid, lead, climb, lead],
  lead: instruments.synth,
  arpeggio: "01234321",
  bass: "03030303",
  drums: "k.h.s.h.k.h.s.h.",
};

export const matchPointTune: Song = {
  ...ridingTune,
  tempo: 126,
  key: 68,
  form: [climb, lead, grid, lead],
  drums: "khhhshhhkhkhshss",
};
