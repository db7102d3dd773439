import { expect, test } from "vitest";
import { pixelSizeOf } from "./canvas-box";

test.each([
  ["the size that the browser reports", [{ inlineSize: 1575, blockSize: 749 }], [1575, 749]],
  ["the CSS size times the scale in WebKit, which reports none", undefined, [1574, 750]],
  ["the same on an emulated display", [{ inlineSize: 1259, blockSize: 600 }], [1574, 750]],
])("a canvas takes %s", (_what, devicePixelContentBoxSize, [width, height]) => {
  const entry = { contentRect: { width: 1259.4, height: 599.7 }, devicePixelContentBoxSize };
  expect(pixelSizeOf(entry, 1.25)).toEqual({ width, height });
});
