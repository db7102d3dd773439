import { expect, test, vi } from "vitest";
import { memoryHost } from "../../../tests/support/saves";
import { range } from "../../engine/rules/lists";
import { boardOf } from "../board/board";

const levelsKey = (copy) => `tiltcade/p1.maze-levels/${copy}`;
const numbered = (count) =>
  range(count).map((index) => ({ id: `l${index}`, name: `L${index}`, board: boardOf(["PG"]) }));
const levelsFile = (data) => JSON.stringify({ format: "maze-levels", version: 1, data });

/** A browser whose tabs share one storage and hear of each other's writes. Each tab has modules of its own. */
function browserWith(items = new Map()) {
  const listeners = new Set();
  return async function openTab() {
    vi.resetModules();
    const host = memoryHost(items);
    let hear;
    const players = await import("../../engine/players/players");
    await players.loadSaves({
      on: (_event, listener) => listeners.add((hear = listener)),
      async request(name, payload) {
        const answer = await host.request(name, payload);
        for (const write of payload?.writes ?? [])
          for (const other of listeners) if (other !== hear) other(write);
        return answer;
      },
    });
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

async function tabWithKeptLevel(openTab = browserWith()) {
  const tab = await openTab();
  tab.keep(tab.draw("P.G"));
  await tab.sync();
  return tab;
}

test("edits are a draft until kept, through New level and a restart", async () => {
  const openTab = browserWith();
  const tab = await tabWithKeptLevel(openTab);
  const { id } = tab.draw("P.W");
  tab.putInEditor();
  await tab.sync();
  const later = await openTab();
  expect(later.kept()).toEqual(["My level: P.G"]);
  later.putInEditor(id);
  later.keep(later.levelInEditor());
  expect([later.kept(), later.drafted()]).toEqual([["My level: P.W"], []]);
});

test("Discard goes back to the kept level, or to a blank sheet", async () => {
  const tab = await tabWithKeptLevel();
  tab.discardDraft(tab.draw("P.W"));
  expect([tab.shown(), tab.drafted()]).toEqual(["P.G", []]);
  tab.putInEditor();
  const blank = tab.shown();
  tab.discardDraft(tab.draw("PWG"));
  expect([tab.shown(), tab.drafted()]).toEqual([blank, []]);
});

test("Keep as a copy leaves the kept level alone, and goes on with the copy", async () => {
  const tab = await tabWithKeptLevel();
  tab.keepAsCopy(tab.draw("PMG"));
  expect([tab.kept(), tab.drafted()]).toEqual([["My level (copy): PMG", "My level: P.G"], []]);
  tab.keep(tab.draw("PXG"));
  expect(tab.kept()).toEqual(["My level (copy): PXG", "My level: P.G"]);
});

test.each([
  ["draws on", (tab) => tab.draw("PWW")],
  ["draws on and keeps", (tab) => tab.keep(tab.draw("PWW"))],
  ["discards", (tab) => tab.discardDraft(tab.levelInEditor())],
  ["deletes", (tab) => tab.deleteLevel(tab.levelInEditor().id)],
])("a tab still has its draft after a second tab %s it", async (_what, act) => {
  const openTab = browserWith();
  const tab = await tabWithKeptLevel(openTab);
  tab.draw("PMG");
  await tab.sync();
  const second = await openTab();
  act(second);
  await second.sync();
  const [seen, kept] = [second.shown(), second.kept()];
  expect(tab.shown()).toBe("PMG");
  await tab.sync();
  expect([second.shown(), second.kept(), second.drafted()]).toEqual([
    seen,
    kept,
    expect.arrayContaining(["PMG"]),
  ]);
});

test.each([
  ["draws", (tab, level) => tab.draw("PWW", level)],
  ["keeps", (tab, level) => tab.keep(level)],
  ["keeps a copy", (tab, level) => tab.keepAsCopy(level)],
  ["discards", (tab, level) => tab.discardDraft(level)],
])("a tab that %s from an older view leaves the newer draft alone", async (_what, act) => {
  const openTab = browserWith();
  const tab = await tabWithKeptLevel(openTab);
  const older = tab.draw("PMG");
  await tab.sync();
  const second = await openTab();
  second.draw("PXG");
  await second.sync();
  act(tab, older);
  await tab.sync();
  expect([tab.drafted(), tab.kept()]).toEqual([
    expect.arrayContaining(["PXG"]),
    expect.arrayContaining(["My level: P.G"]),
  ]);
});

test("one player's draft is not shown to the next", async () => {
  const tab = await browserWith()();
  const blank = tab.shown();
  tab.draw("PMG");
  await tab.addPlayer("Bo");
  expect([tab.shown(), tab.drafted()]).toEqual([blank, []]);
});

test("a level from outside is kept once, however often it is kept or edited", async () => {
  const tab = await browserWith()();
  const level = { name: "Gift", author: "Sam", limit: 3, board: boardOf(["PG"]) };
  for (const _ of range(2)) tab.keepFromOutside(level);
  tab.editFromOutside(level);
  expect([tab.kept(), tab.drafted(), tab.levelInEditor()]).toMatchObject([["Gift: PG"], [], level]);
});

test("a full list says its limit, keeps the draft, and still takes changes to its levels", async () => {
  const tab = await browserWith(new Map([[levelsKey("main"), levelsFile(numbered(2000))]]))();
  tab.keep(tab.draw("PMG"));
  expect([tab.kept().length, tab.drafted()]).toEqual([2000, ["PMG"]]);
  expect(tab.notices.value[0].text).toContain("2,000 levels");
  tab.putInEditor("l0");
  tab.keepAsCopy(tab.draw("PXG"));
  expect([tab.kept().length, tab.drafted()]).toEqual([2000, ["PMG", "PXG"]]);
  tab.keep(tab.levelInEditor());
  expect(tab.kept()[0]).toBe("L0: PXG");
});

test("one bad level loses only itself, and the file is copied aside", async () => {
  const damaged = levelsFile(numbered(3)).replace('"PG"', '"P?"');
  const items = new Map(["main", "backup"].map((copy) => [levelsKey(copy), damaged]));
  const tab = await browserWith(items)();
  expect(tab.kept()).toEqual(["L1: PG", "L2: PG"]);
  await tab.sync();
  expect(tab.notices.value[0].text).toContain("Part of the save “My levels” was damaged");
  expect([...items].some(([key, text]) => key.includes("damaged") && text === damaged)).toBe(true);
  expect(items.get(levelsKey("main"))).not.toBe(damaged);
});

test("a bad level is not lost while the other copy has it whole", async () => {
  const whole = levelsFile(numbered(3));
  const items = new Map([
    [levelsKey("main"), whole.replace('"PG"', '"P?"')],
    [levelsKey("backup"), whole],
  ]);
  expect((await browserWith(items)()).kept()).toHaveLength(3);
});

test("one bad draft loses only itself", async () => {
  const data = { lastEdited: "l1", all: [{ id: "l0" }, numbered(2)[1]] };
  const text = JSON.stringify({ format: "maze-draft", version: 2, data });
  const tab = await browserWith(new Map([["tiltcade/p1.maze-draft/main", text]]))();
  expect(tab.shown()).toBe("PG");
});
