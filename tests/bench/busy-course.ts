const stretch = [
  "BBBBBBBBBBBB",
  "XXXXXB>>>>>.",
  "XRXXXB>>>>>.",
  ".....N..HHH.",
  ".....CCCHHH.",
  "..T..CCC..N.",
  ".....J.O....",
  ".....UUUIII.",
  "............",
  "............",
  "............",
  "IIIN.....S.N",
  "IIIMM.....ZB",
  "XXXXM..T..JB",
  "XRXXC.....CB",
  "BBBBB.....BB",
  "BBBBBBBBBBBB",
];
const ends = (row, middle) => (row === 9 ? middle : row < 8 || row > 10 ? "BB" : middle.replace(/[PG]/, "."));

/** Busier than any course of the tour: a long lane between rows of every moving toy. Holding Right takes about six seconds. */
export const busyCourseId = `roll:board:roll2/${stretch
  .map((row, index) => ends(index, "BP") + row.repeat(5) + ends(index, "GB"))
  .join("/")}`.toLowerCase();
