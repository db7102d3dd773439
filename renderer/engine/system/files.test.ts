import { expect, test } from "vitest";
import { fileNameFor } from "./files";

test.each([
  ["हिन्दी", "हिन्दी"],
  ["น้ำ", "น้ำ"],
  ["Zoe\u0308", "Zoë"],
  ["می\u200Cروم", "می\u200Cروم"],
  ["../a: b?", "a b"],
  ["Love ❤️", "Love"],
  ["\u3164", "Untitled"],
  ["Con", "Con_"],
  [`a${"𠮷".repeat(40)}`, `a${"𠮷".repeat(29)}`],
  [`a${"कि".repeat(40)}`, `a${"कि".repeat(29)}`],
])("%j is saved as %j", (title, stem) => {
  expect(fileNameFor(title, "maze")).toBe(`${stem}.maze`);
});
