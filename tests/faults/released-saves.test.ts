import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadSaves } from "../../renderer/engine/players/players";
import { MoveLog } from "../../renderer/engine/rules/move-log";
import { decode, versionOf } from "../../renderer/engine/saves/format";
import { readPlayerFile } from "../../renderer/engine/saves/player-file";
import { savesInUse } from "../../renderer/engine/saves/save";
import { SaveStore } from "../../renderer/engine/saves/store";
import { notices } from "../../renderer/engine/system/notices";
import { codeRules } from "../../renderer/games/code/rules/game";
import { cyclesRules } from "../../renderer/games/cycles/rules/match";
import { mazeRules } from "../../renderer/games/maze/rules/game";
import { roll } from "../../renderer/games/roll";
import { rollRules } from "../../renderer/games/roll/rules/game";
import { simonRules } from "../../renderer/games/simon/rules/game";
import { games } from "../../renderer/shell/games";
import { playerFormats } from "../../renderer/shell/settings/player-transfer";
import { playSimon, robVaults } from "../support/endings";
import { allFormats, exportOf, fixtures, household, savesOf, storageOf } from "../support/released";
import { memoryHost, warnings } from "../support/saves";

const formats = await allFormats(games);
const rulesOf = { maze: mazeRules, roll: rollRules, simon: simonRules, code: codeRules, cycles: cyclesRules };
const open = (items, owner = "p1") => new SaveStore(memoryHost(items)).open(owner);

describe.each(fixtures)("%s", (fixture) => {
  test.each(savesOf(fixture))("%s is whole", (name, text) => {
    const { format, version, data } = JSON.parse(text);
    const decoded = decode(formats.get(format), text);
    expect(decoded.kind, name).toBe("good");
    const isCurrent = version > (formats.get(format).migrations?.length ?? 0);
    expect(decoded.data).toMatchObject(isCurrent ? data : {});
  });

  test("its export imports with nothing left out", () => {
    const { saves, incomplete } = readPlayerFile(exportOf(fixture), playerFormats(games));
    expect(saves.map(([{ name }]) => name)).toEqual(Object.keys(JSON.parse(exportOf(fixture)).data.saves));
    expect(incomplete).toEqual([]);
  });

  test.each(Object.keys(rulesOf))("the attempts and replays of %s end as they did", async (game) => {
    const outcomeOf = ({ setup, moves }) => {
      const log = new MoveLog(rulesOf[game], setup, moves);
      expect(log.moves).toEqual(moves);
      return rulesOf[game].outcome(log.state);
    };
    for (const owner of new Set(savesOf(fixture).map(([name]) => name.split(".")[0]))) {
      const saves = await open(storageOf(fixture), owner);
      const read = (part) => saves.read(formats.get(`${game}-${part}`));
      for (const attempt of read("games"))
        expect(outcomeOf(attempt)?.won, attempt.id).toBe(attempt.isOver ? attempt.recorded.won : undefined);
      for (const [key, { last, best }] of Object.entries(read("replays"))) {
        const record = read("records")[key];
        // A game that was given up has no outcome, and some losses have no score.
        expect([undefined, record.recent.at(-1)], key).toContain(outcomeOf(last)?.score);
        expect(best && outcomeOf(best), key).toEqual(record.best);
      }
    }
  });
});

test("the household's saves open unchanged in a browser, with no notice and no write", async () => {
  const items = storageOf(household);
  notices.value = [];
  const store = new SaveStore(memoryHost(items));
  for (const owner of await store.owners()) {
    const saves = await store.open(owner);
    for (const format of formats.values()) saves.read(format);
  }
  await store.flush();
  expect([items, warnings()]).toEqual([storageOf(household), []]);
});

function without(...names) {
  const items = storageOf(household);
  for (const each of names)
    for (const copy of ["main", "backup"]) items.delete(`tiltcade/p1.${each}/${copy}`);
  return items;
}

describe.each([
  [
    "roll-awards",
    { "1-01": { medal: "gold", hasRosette: true }, "1-02": { medal: "gold" }, "1-04": { medal: "bronze" } },
  ],
  ["maze-progress", { "7-01": { stars: 3, moves: 3 } }],
  ["cycles-career", { beaten: 2 }],
  ["simon-stars", { 1: 1, 2: 1 }],
])("a lost %s", (name, proven) => {
  test("is worked out from the other saves, for its owner and for the household", async () => {
    expect((await open(without(name))).read(formats.get(name))).toMatchObject(proven);
    expect((await open(without(name))).peek(formats.get(name))).toMatchObject(proven);
  });

  test("is written again, since the proof may not last", async () => {
    const items = without(name);
    const store = new SaveStore(memoryHost(items));
    (await store.open("p1")).read(formats.get(name));
    await store.flush();
    expect(JSON.parse(items.get(`tiltcade/p1.${name}/main`)).data).toMatchObject(proven);
  });
});

test.each(Object.keys(rulesOf))("the lost bests of %s are worked out from their replays", async (game) => {
  const bestsIn = async (items) =>
    Object.entries((await open(items)).read(formats.get(`${game}-records`))).flatMap(([key, { best }]) =>
      best ? [[key, best]] : [],
    );
  const bests = await bestsIn(without());
  expect(bests).not.toEqual([]);
  expect(await bestsIn(without(`${game}-records`))).toEqual(bests);
});

test("docs/saves.md gives the version of every format", () => {
  const rows = readFileSync("docs/saves.md", "utf8").matchAll(/^\|[^|]*\|([^|]*)\| (\d+) +\|/gm);
  const listed = [...rows].flatMap(([, names, version]) =>
    [...names.matchAll(/`(.*?)`/g)].flatMap(([, name]) =>
      games.map(({ id }) => [name.replace("<game>", id), Number(version)]),
    ),
  );
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries([...formats].map(([name, format]) => [name, versionOf(format)])),
  );
});

test("a best time shows its medal, even with no replay", async () => {
  expect((await open(without("roll-awards", "roll-replays"))).read(formats.get("roll-awards"))).toEqual({
    "1-01": { medal: "gold", hasRosette: false },
    "1-02": { medal: "gold", hasRosette: false },
    "1-04": { medal: "bronze", hasRosette: false },
  });
});

test("Roll's bests are listed when its replays are lost", async () => {
  const listed = async (items) =>
    roll.recordEntries((await open(items)).read).map(({ key, mode }) => [key, mode.id]);
  const all = await listed(without());
  expect(all.map(([, mode]) => mode)).toEqual(["course", "course", "course", "board"]);
  expect(await listed(without("roll-replays"))).toEqual(all);
});

test.each([
  ["code-loot", () => robVaults(3)],
  ["simon-longest", () => playSimon("1978-8", ({ sequence }) => sequence.length === 5)],
])("a lost %s is worked out from the best game", async (name, play) => {
  const items = new Map();
  await loadSaves(memoryHost(items));
  play();
  const kept = savesInUse().player.read(formats.get(name));
  await savesInUse().store.flush();
  for (const copy of ["main", "backup"]) items.delete(`tiltcade/p1.${name}/${copy}`);
  expect(kept).not.toEqual([]);
  expect((await open(items)).read(formats.get(name))).toEqual(kept);
});
