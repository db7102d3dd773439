import * as v from "valibot";
import { expect, test } from "vitest";
import { migration, unwrap, versionOf, wrap } from "../saves/format";
import { gameFormats } from "./formats";

const before = gameFormats("game", () => "", { setup: v.object({ seed: v.string() }), move: v.number() });
const after = gameFormats("game", () => "", {
  setup: v.object({ seed: v.string(), size: v.number() }),
  move: v.string(),
  migrations: [
    { setup: migration(v.looseObject({}), (setup) => ({ ...setup, size: 3 })) },
    { move: migration(v.number(), String) },
  ],
});
const old = { setup: { seed: "a" }, moves: [1, 2] };
const migrated = { setup: { seed: "a", size: 3 }, moves: ["1", "2"] };

test("a game's migrations raise the versions of its attempts and replays alone", () => {
  expect([before, after].map((formats) => Object.values(formats).map(versionOf))).toEqual([
    [2, 2, 2],
    [4, 2, 4],
  ]);
});

test("an attempt is migrated with its undone moves", () => {
  const flags = { hasBegun: true, isOver: false, hinted: false };
  const rest = { ...flags, id: "a", purpose: { kind: "play" }, openedAt: 1, typed: "", timeMs: 5 };
  expect(unwrap(after.attempts, wrap(before.attempts, [{ ...rest, ...old, undone: [3] }]))).toEqual({
    kind: "good",
    version: 2,
    data: [{ ...rest, ...migrated, undone: ["3"] }],
  });
});

test("a replay that a migration refuses costs no other", () => {
  const replays = { one: { last: { ...old, moves: ["x"] }, best: old }, two: { last: old } };
  expect(unwrap(after.replays, wrap(before.replays, replays))).toEqual({
    kind: "salvaged",
    data: { one: { best: migrated }, two: { last: migrated } },
  });
});
