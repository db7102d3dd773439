import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { SaveFolder } from "../../electron/save-folder";
import { scratchFolder } from "../support/files";
import { folderHost, memoryHost, movesFormat, openSave, warnings } from "../support/saves";

afterEach(() => vi.useRealTimers());

async function savedGame() {
  const folder = scratchFolder();
  await (await openSave(folderHost(folder))).write([1, 2, 3]);
  const setAside = (mark = "damaged") =>
    readdirSync(folder)
      .filter((name) => name.includes(mark))
      .map((name) => readFileSync(join(folder, name), "utf8"));
  return {
    folder,
    main: join(folder, "p1.moves.json"),
    setAside,
    reopen: (format?) => openSave(folderHost(folder), format),
  };
}

test("a process killed at random loses no acknowledged move, and its saves agree", () => {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", "tsx", "tests/faults/kill-while-saving.ts", "10"],
    { encoding: "utf8" },
  );
  expect(stdout + stderr).toContain("10 kills: both saves opened and agreed each time");
});

test.each([
  ["truncated", '{"format":"moves","vers'],
  ["empty", ""],
  ["zero-filled", "\0".repeat(50)],
  ["invalid", '{"format":"moves","version":1,"data":["x"]}'],
])("a %s save is set aside, the good copy loads, and the player is told", async (_name, damage) => {
  const { main, setAside, reopen } = await savedGame();
  writeFileSync(main, damage);
  const { file, write } = await reopen();
  expect([file.value, warnings()]).toEqual([[1, 2, 3], [expect.stringContaining("last good copy")]]);
  await write([1, 2, 3, 4]);
  expect(setAside()).toEqual([damage]);
  await reopen();
  expect(warnings()).toEqual([]);
});

test("with both copies damaged, both are kept and play starts afresh", async () => {
  const { main, setAside, reopen } = await savedGame();
  for (const path of [main, `${main}.backup`]) writeFileSync(path, "{");
  const { file, write } = await reopen();
  expect([file.value, await write([9]), setAside()]).toEqual([[], true, ["{", "{"]]);
});

test("a file that cannot be copied aside is not overwritten", async () => {
  const { folder, main } = await savedGame();
  const before = readFileSync(main, "utf8");
  const tooLongForAName = "x".repeat(300);
  const write = { name: "p1.moves", text: "new", asides: [{ copy: "main", suffix: `${tooLongForAName}/a` }] };
  await expect(new SaveFolder(folder).write([write])).rejects.toThrow("ENAMETOOLONG");
  expect(readFileSync(main, "utf8")).toBe(before);
});

test("an older save goes through each migration, and is copied aside before the first write", async () => {
  const { main, setAside, reopen } = await savedGame();
  const old = readFileSync(main, "utf8");
  const format = {
    ...movesFormat,
    migrations: [(moves) => [0, ...moves], (moves) => moves.map((move) => move * 2)],
  };
  const { file, write } = await reopen(format);
  expect([file.value, readFileSync(main, "utf8")]).toEqual([[0, 2, 4, 6], old]);
  for (const moves of [[7], [8]]) await write(moves);
  expect([setAside("version-1"), (await reopen(format)).file.value]).toEqual([[old], [8]]);
});

test("a save that an editor gave a byte-order mark opens as it was", async () => {
  const { main, reopen } = await savedGame();
  writeFileSync(main, `\uFEFF${readFileSync(main, "utf8")}\r\n`);
  rmSync(`${main}.backup`);
  const { file } = await reopen();
  expect([file.value, warnings()]).toEqual([[1, 2, 3], []]);
});

test("a newer save is left untouched", async () => {
  const { main, reopen } = await savedGame();
  writeFileSync(main, '{"version":2}');
  const { file, write } = await reopen();
  await write([9]);
  expect([readFileSync(main, "utf8"), file.value, warnings()]).toEqual([
    '{"version":2}',
    [9],
    [expect.stringContaining("newer")],
  ]);
});

test("an unreadable save is left untouched", async () => {
  const { main, reopen } = await savedGame();
  rmSync(main);
  mkdirSync(main);
  const { file, write } = await reopen();
  expect([file.value, warnings()]).toEqual([[1, 2, 3], [expect.stringContaining("could not be read")]]);
  await write([9]);
  expect(readFileSync(`${main}.backup`, "utf8")).toContain("[1,2,3]");
});

test("a full disk warns once, and what was won meanwhile is saved by itself when there is room", async () => {
  vi.useFakeTimers();
  const host = Object.assign(memoryHost(), { isFull: true });
  const { write } = await openSave(host);
  for (const moves of [[1], [1, 2]]) await write(moves);
  expect(warnings()).toEqual([expect.stringContaining("full or read-only")]);
  host.isFull = false;
  await vi.advanceTimersByTimeAsync(3000);
  expect(warnings()).toEqual([]);
  expect((await openSave(host)).file.value).toEqual([1, 2]);
});
