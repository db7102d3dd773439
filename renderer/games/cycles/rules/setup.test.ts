import { expect, test } from "vitest";
import { modeText, readSetup, withSeat } from "./setup";

test("IDs hold empty seats, stabilisers and rivals", () => {
  for (const text of ["frenzy-small-fast-ring-5-person-nobody-nobody-person-s3", "career-ivy-s0"])
    expect(modeText(readSetup(text, "a"))).toBe(text);
  expect(
    ["career-bob", "frenzy-small-fast-ring-5-person-nobody"].map((text) => readSetup(text, "a")),
  ).toEqual([undefined, undefined]);
});

test("a seat's control changes that seat alone", () => {
  expect(withSeat(["person", "easy", "expert", "hard"], 2, "nobody")).toEqual([
    "person",
    "easy",
    "nobody",
    "hard",
  ]);
});
