import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { levelPathIn } from "./launch-arguments";

test("finds the level among switches, as a relative path or a URL", () => {
  const level = resolve("/games/my level.maze");
  expect(levelPathIn(["electron", "--no-sandbox", ".", "my level.maze"], "/games", false)).toBe(level);
  expect(levelPathIn(["tiltcade", "--flag", pathToFileURL(level).href], "/", true)).toBe(level);
  expect(levelPathIn(["electron", "."], "/", false)).toBeUndefined();
});
