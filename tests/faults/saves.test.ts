import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPlayerFile, writePlayerFile } from "../../renderer/engine/saves/player-file";
import { scratchFolder } from "../support/files";
import { movesFormat, openSave } from "../support/saves";

async function savedGame() {
  const folder = scratchFolder();
  await (await openSave(folder)).file.write([1, 2, 3]);
  const setAside = () =>
    readdirSync(folder)
      .filter((name) => name.includes("damaged"))
      .map((name) => readFileSync(join(folder, name), "utf8"));
  return { folder, main: join(folder, "p1.moves.json"), setAside };
}

test("a saving process killed at random loses no acknowledged move", () => {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", "tsx", "tests/faults/kill-while-saving.ts", "10"],
    { encoding: "utf8" },
  );
  expect(stdout + stderr).toContain("10 kills: the save opened each time");
});

test.each([
  ["truncated", '{"format":"moves","vers'],
  ["empty", ""],
  ["zero-filled", "\0".repeat(50)],
  ["invalid", '{"format":"moves","version":1,"data":["x"]}'],
])("a %s save is set aside, the good copy loads, and the player is told", async (_name, damage) => {
  const { folder, main, setAside } = await savedGame();
  writeFileSync(main, damage);
  const { file, warnings } = await openSave(folder);
  expect([file.data.value, warnings]).toEqual([[1, 2, 3], [expect.stringContaining("last good copy")]]);
  await file.write([1, 2, 3, 4]);
  expect(setAside()).toEqual([damage]);
  expect((await openSave(folder)).warnings).toEqual([]);
});

test("with both copies damaged, both are kept and play starts afresh", async () => {
  const { folder, main, setAside } = await savedGame();
  for (const path of [main, `${main}.backup`]) writeFileSync(path, "{");
  const { file } = await openSave(folder);
  expect([file.data.value, await file.write([9]), setAside()]).toEqual([[], true, ["{", "{"]]);
});

test("a damaged save that cannot be set aside is not overwritten", async () => {
  const { folder, main } = await savedGame();
  writeFileSync(main, "{");
  const { file } = await openSave(folder, { setSaveAside: () => Promise.reject(new Error("EPERM")) });
  expect([await file.write([9]), readFileSync(main, "utf8")]).toEqual([false, "{"]);
});

test("a save that an editor gave a byte-order mark opens as it was", async () => {
  const { folder, main } = await savedGame();
  writeFileSync(main, `\uFEFF${readFileSync(main, "utf8")}\r\n`);
  expect((await openSave(folder)).warnings).toEqual([]);
});

test("a newer save is left untouched", async () => {
  const { folder, main } = await savedGame();
  writeFileSync(main, '{"version":2}');
  const { file, warnings } = await openSave(folder);
  await file.write([9]);
  expect([readFileSync(main, "utf8"), file.data.value, warnings]).toEqual([
    '{"version":2}',
    [9],
    [expect.stringContaining("newer")],
  ]);
});

test("an unreadable save is left untouched", async () => {
  const { folder, main } = await savedGame();
  rmSync(main);
  mkdirSync(main);
  const { file, warnings } = await openSave(folder);
  expect([file.data.value, await file.write([9]), warnings]).toEqual([
    [1, 2, 3],
    false,
    [expect.stringContaining("could not be read")],
  ]);
});

test.each(["ENOSPC", "EROFS"])("%s warns once, and play goes on", async (code) => {
  const { file, warnings } = await openSave(scratchFolder(), {
    writeSave: () => Promise.reject(new Error(code)),
  });
  for (const moves of [[1], [1, 2]]) await file.write(moves);
  expect([file.data.value, warnings]).toEqual([[1, 2], [expect.stringContaining("full or read-only")]]);
});

const exported = writePlayerFile("Zoë", [[movesFormat, [1]]]);

test("an export reads back", () => {
  expect(readPlayerFile(exported, [movesFormat])).toEqual({ name: "Zoë", saves: [[movesFormat, [1]]] });
});

test.each([
  [exported.slice(0, -5), "not complete JSON"],
  ["[]", "not an exported Tiltcade player"],
  [exported.replace('"version":1', '"version":2'), "newer"],
  [exported.replace('"moves":', '"chess":'), "newer"],
  [exported.replace("[1]", '["x"]'), "its game is damaged"],
])("an import is refused with its cause: %#", (text, cause) => {
  expect(() => readPlayerFile(text, [movesFormat])).toThrow(cause);
});
