import { expect, test, vi } from "vitest";
import { memoryHost } from "../../../tests/support/saves";
import { range } from "../../engine/rules/lists";
import { boardOf } from "../board/board";

const levelsKey = (copy) => `tiltcade/p1.maze-levels/${copy}`;
const numbered = (count) =>
  range(count).map((index) => ({ id: `l${index}`, name: `L${index}`, board: boardOf(["PG"]) }));
const levelsFile = (data) => JSON.stringify({ format: "maze-levels", version: 1, data });

/** Each start has modules of its own, and the same storage. */
function deviceWith(items = new Map()) {
  return async function start() {
    vi.resetModules();
    const players = await import("../../engine/players/players");
    await players.loadSaves(memoryHost(items));
    const own = await import("./own-levels");
    const { myLevels, drafts } = await import("./saves");
    const { savesInUse } = await import("../../engine/saves/save");
    const { notices } = await import("../../engine/system/notices");
    return {
      ...own,
      ...players,
      notices,
      draw: (row, level = own.levelInEditor()) => own.saveDraft(level, { board: boardOf([row]) }),
      shown: () => own.levelInEditor().board.tiles,
      kept: () => myLevels.value.map(({ name, board }) => `${name}: ${board.tiles}`),
      drafted: () => drafts.value.all.map(({ board }) => board.tiles).sort(),
      sync: () => savesInUse().store.flush(),
    };
  };
}

async function appWithKeptLevel(start = deviceWith()) {
  const app = await start();
  app.keep(app.draw("P.G"));
  await app.sync();
  return app;
}

test("edits are a draft until kept, through New level and a restart", async () => {
  const start = deviceWith();
  const app = await appWithKeptLevel(start);
  const { id } = app.draw("P.W");
  app.putInEditor();
  await app.sync();
  const later = await start();
  expect(later.kept()).toEqual(["My level: P.G"]);
  later.putInEditor(id);
  later.keep(later.levelInEditor());
  expect([later.kept(), later.drafted()]).toEqual([["My level: P.W"], []]);
});

test("Discard goes back to the kept level, or to a blank sheet", async () => {
  const app = await appWithKeptLevel();
  app.discardDraft(app.draw("P.W"));
  expect([app.shown(), app.drafted()]).toEqual(["P.G", []]);
  app.putInEditor();
  const blank = app.shown();
  app.discardDraft(app.draw("PWG"));
  expect([app.shown(), app.drafted()]).toEqual([blank, []]);
});

test("Keep as a copy leaves the kept level alone, and goes on with the copy", async () => {
  const app = await appWithKeptLevel();
  app.keepAsCopy(app.draw("PMG"));
  expect([app.kept(), app.drafted()]).toEqual([["My level (copy): PMG", "My level: P.G"], []]);
  app.keep(app.draw("PXG"));
  expect(app.kept()).toEqual(["My level (copy): PXG", "My level: P.G"]);
});

test("one player's draft is not shown to the next", async () => {
  const app = await deviceWith()();
  const blank = app.shown();
  app.draw("PMG");
  await app.addPlayer("Bo");
  expect([app.shown(), app.drafted()]).toEqual([blank, []]);
});

test("a level from outside is kept once, however often it is kept or edited", async () => {
  const app = await deviceWith()();
  const level = { name: "Gift", author: "Sam", limit: 3, board: boardOf(["PG"]) };
  for (const _ of range(2)) app.keepFromOutside(level);
  app.editFromOutside(level);
  expect([app.kept(), app.drafted(), app.levelInEditor()]).toMatchObject([["Gift: PG"], [], level]);
});

test("a full list says its limit, keeps the draft, and still takes changes to its levels", async () => {
  const app = await deviceWith(new Map([[levelsKey("main"), levelsFile(numbered(2000))]]))();
  app.keep(app.draw("PMG"));
  expect([app.kept().length, app.drafted()]).toEqual([2000, ["PMG"]]);
  expect(app.notices.value[0].text).toContain("2,000 levels");
  app.putInEditor("l0");
  app.keepAsCopy(app.draw("PXG"));
  expect([app.kept().length, app.drafted()]).toEqual([2000, ["PMG", "PXG"]]);
  app.keep(app.levelInEditor());
  expect(app.kept()[0]).toBe("L0: PXG");
});

test("one bad level loses only itself, and the file is copied aside", async () => {
  const damaged = levelsFile(numbered(3)).replace('"PG"', '"P?"');
  const items = new Map(["main", "backup"].map((copy) => [levelsKey(copy), damaged]));
  const app = await deviceWith(items)();
  expect(app.kept()).toEqual(["L1: PG", "L2: PG"]);
  await app.sync();
  expect(app.notices.value[0].text).toContain("Part of the save “My levels” was damaged");
  expect([...items].some(([key, text]) => key.includes("damaged") && text === damaged)).toBe(true);
  expect(items.get(levelsKey("main"))).not.toBe(damaged);
});

test("a bad level is not lost while the other copy has it whole", async () => {
  const whole = levelsFile(numbered(3));
  const items = new Map([
    [levelsKey("main"), whole.replace('"PG"', '"P?"')],
    [levelsKey("backup"), whole],
  ]);
  expect((await deviceWith(items)()).kept()).toHaveLength(3);
});

test("one bad draft loses only itself", async () => {
  const data = { lastEdited: "l1", all: [{ id: "l0" }, numbered(2)[1]] };
  const text = JSON.stringify({ format: "maze-draft", version: 2, data });
  const app = await deviceWith(new Map([["tiltcade/p1.maze-draft/main", text]]))();
  expect(app.shown()).toBe("PG");
});
