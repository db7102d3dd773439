import { expect, test } from "vitest";
import { fitInto } from "./window-bounds";

const rectangle = ([x, y, width, height]) => ({ x, y, width, height });
const leftDisplay = rectangle([-1280, 30, 1280, 770]);

test.each([
  ["inside stays", [-1200, 50, 900, 640], [-1200, 50, 900, 640]],
  ["with its title bar above the top comes down", [-1200, -20, 900, 640], [-1200, 30, 900, 640]],
  ["with a corner showing comes in", [-10, 790, 900, 640], [-900, 160, 900, 640]],
  ["from a larger display that is gone shrinks", [3000, 0, 2560, 1400], [-1280, 30, 1280, 770]],
])("a window %s", (_name, saved, shown) => {
  expect(fitInto(leftDisplay, rectangle(saved))).toEqual(rectangle(shown));
});
