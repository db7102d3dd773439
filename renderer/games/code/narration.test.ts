import { expect, test } from "vitest";
import { clueInWords } from "./narration";

test.each([
  ["correct wrong wrong", "1 digit in the right place"],
  ["close close wrong", "2 digits in the wrong place"],
  ["correct close close", "1 digit in the right place, 2 in the wrong place"],
  ["wrong wrong wrong", "None is in the code"],
  ["hidden hidden hidden", "Not the code"],
])("the pegs %s read as “%s”", (marks, words) => {
  expect(clueInWords({ guess: "123", marks: marks.split(" ") })).toBe(words);
});
