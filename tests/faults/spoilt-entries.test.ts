import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decode, unwrap, wrap } from "../../renderer/engine/saves/format";
import { SaveStore } from "../../renderer/engine/saves/store";
import { games } from "../../renderer/shell/games";
import { allFormats, fixtures, savesOf } from "../support/released";
import { memoryHost, openSave, warnings } from "../support/saves";

const formats = await allFormats(games);

/** Where the entries of each format are. A star stands for each item of a list or table. */
const entryPaths = {
  ...Object.fromEntries(
    games.flatMap(({ id }) => [
      [`${id}-games`, ["*"]],
      [`${id}-records`, ["*"]],
      [`${id}-replays`, ["*", "*.*"]],
    ]),
  ),
  players: ["current", "all.*"],
  calibrations: ["*"],
  settings: ["*", "bindings.*"],
  daily: ["*", "stamps.*.*", "results.*", "results.*.*", "runs.*"],
  trophies: ["*", "reached.*", "unseen.*"],
  news: ["*"],
  "maze-progress": ["*"],
  "maze-journey": ["*", "met.*", "watched.*"],
  "maze-options": ["*"],
  "maze-levels": ["*"],
  "maze-draft": ["lastEdited", "all.*"],
  "maze-shelf": ["*", "left.*", "bests.*"],
  "roll-options": ["*"],
  "roll-awards": ["*"],
  "roll-proofs": ["*"],
  "roll-tour": ["*", "watched.*"],
  "roll-cup": ["*", "seats.*"],
  "simon-options": ["*"],
  "simon-stars": ["*"],
  "simon-helped-stars": ["*"],
  "code-options": ["*"],
  "code-loot": ["*"],
  "cycles-options": ["*", "seated.*"],
  "cycles-career": ["*"],
};
const singleValues = ["name", "face", "language", "muted", "rotation", "simon-longest"];

test("every save format is covered here", () => {
  expect(new Set(formats.keys())).toEqual(new Set([...Object.keys(entryPaths), ...singleValues]));
});

function pathsIn(data, [step, ...rest]) {
  if (step === undefined) return [[]];
  return Object.keys(data ?? {})
    .filter((key) => (step === "*" || step === key) && data[key] !== undefined)
    .flatMap((key) => pathsIn(data[key], rest).map((path) => [key, ...path]));
}

const valueAt = (data, path) => path.reduce((part, key) => part?.[key], data);

function changedAt(data, [key, ...rest], change) {
  const copy = structuredClone(data);
  if (rest.length > 0) copy[key] = changedAt(data[key], rest, change);
  else change(copy, key);
  return copy;
}

const remove = (holder, key) => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]);

/** Repeats the items of each list and table of entries, so that every entry has neighbours to lose. */
function withNeighbours(data, patterns) {
  return patterns
    .flatMap((pattern) => pathsIn(data, pattern.split(".")))
    .filter((path) => Array.isArray(valueAt(data, path.slice(0, -1))))
    .reduce((all, path) => changedAt(all, path, (list, index) => list.push(list[index])), data);
}

const released = fixtures.flatMap(savesOf).map(([, text]) => JSON.parse(text));
/** Formats that no release has written yet. */
const unreleased = [
  { format: "simon-helped-stars", version: 1, data: { 1: 3, 2: 1 } },
  { format: "roll-proofs", version: 1, data: { a: { pilot: 420, maker: 515 }, b: { pilot: null } } },
  { format: "roll-tour", version: 1, data: { ball: 1, watched: [0, 1] } },
  {
    format: "roll-cup",
    version: 1,
    data: { seats: [{ face: { animal: 1, colour: 2 }, hasRails: true }], current: null },
  },
];
const rubbish = fc.constantFrom([[-1.5]], { spoilt: [[-1.5]] }, "?".repeat(201), -1.5);

describe.each(Object.entries(entryPaths))("%s", (name, patterns) => {
  const format = formats.get(name);
  const samples = [...released, ...unreleased]
    .filter((envelope) => envelope.format === name)
    .map((envelope) => withNeighbours(unwrap(format, envelope).data, patterns));
  const spots = patterns.map((pattern) =>
    samples.flatMap((data) => pathsIn(data, pattern.split(".")).map((path) => ({ data, path }))),
  );

  test("one spoilt entry costs that entry alone", () => {
    expect(patterns.filter((_pattern, index) => spots[index].length === 0)).toEqual([]);
    const spot = fc.oneof(...spots.map((each) => fc.constantFrom(...each)));
    fc.assert(
      fc.property(spot, rubbish, ({ data, path }, bad) => {
        const spoilt = changedAt(data, path, (holder, key) => (holder[key] = bad));
        const decoded = decode(format, JSON.stringify(wrap(format, spoilt)));
        expect(decoded.kind).not.toBe("good");
        // A field goes back to its default, and a table that is left empty may go.
        const fallback = path.length === 1 ? format.empty[path[0]] : undefined;
        const expected = changedAt(
          data,
          path,
          fallback === undefined ? remove : (holder, key) => (holder[key] = fallback),
        );
        expect(leavesOf(decoded.data ?? format.empty)).toEqual(leavesOf(expected));
      }),
      { numRuns: 60 },
    );
  });
});

function leavesOf(data, path = "") {
  if (typeof data !== "object" || data === null) return data === undefined ? [] : [`${path}=${data}`];
  return Object.entries(data)
    .flatMap(([key, part]) => leavesOf(part, `${path}.${key}`))
    .sort((a, b) => a.localeCompare(b));
}

describe("an entry that an old version cannot be migrated from", () => {
  test.each([
    ["maze-games", ["spoilt"]],
    ["cycles-games", ["spoilt"]],
    ["simon-records", ["spoilt"]],
    ["code-replays", ["spoilt"]],
    ["daily", ["results", "spoilt"]],
  ])("costs %s nothing else", (name, path) => {
    const old = released.find(({ format, version }) => format === name && version === 1);
    const data = changedAt(old.data, path, (holder, key) => (holder[key] = null));
    expect(unwrap(formats.get(name), { ...old, data })).toEqual({
      kind: "salvaged",
      data: unwrap(formats.get(name), old).data,
    });
  });
});

test("a replay of an unknown mode leaves the others, for its owner and for the household", async () => {
  const format = formats.get("simon-replays");
  const { data } = unwrap(
    format,
    released.findLast((each) => each.format === format.name),
  );
  const { last } = data.classic;
  const text = JSON.stringify(
    wrap(format, { ...data, duet: { last: { ...last, setup: { ...last.setup, mode: "duet" } } } }),
  );
  const items = new Map(["main", "backup"].map((copy) => [`tiltcade/p1.simon-replays/${copy}`, text]));
  expect((await new SaveStore(memoryHost(items)).open("p1")).peek(format)).toEqual(data);

  const { file, store } = await openSave(memoryHost(items), format);
  await store.flush();
  expect([file.value, warnings()]).toEqual([data, [expect.stringContaining("Part of the save")]]);
  expect([...items].filter(([key]) => key.includes("damaged")).map(([, kept]) => kept)).toEqual([text, text]);
});
