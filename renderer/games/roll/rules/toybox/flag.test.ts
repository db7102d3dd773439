import { expect, test } from "vitest";
import { tipped, toyRunOn } from "../../../../../tests/support/roll";

test("a hedgehog that only brushes the flag's mat has finished", () => {
  expect(
    tipped(toyRunOn("BBBBBBBBB", "BP......B", "B....G..B", "B.......B", "BBBBBBBBB"), 12, 0.5).isFinished,
  ).toBe(true);
});

test("the flag cannot be reached through a corner where two rocks meet", () => {
  expect(tipped(toyRunOn("WWWW", "WPWW", "WWGW", "WWWW"), 14, 14).isFinished).toBe(false);
});
