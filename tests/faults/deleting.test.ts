import { expect, test } from "vitest";
import {
  addPlayer,
  allPlayers,
  loadSaves,
  removePlayer,
  switchPlayer,
} from "../../renderer/engine/players/players";
import { savesInUse } from "../../renderer/engine/saves/save";
import { household, storageOf } from "../support/released";
import { memoryHost, movesFormat } from "../support/saves";

const filesOf = (items, owner) => [...items].filter(([key]) => key.includes(`/${owner}.`));

/** What a kill would leave after each change that deleting this player makes to the storage. */
async function momentsOfDeleting(owner) {
  const [items, moments] = [storageOf(household), []];
  await loadSaves(memoryHost(items));
  await switchPlayer("p1");
  await savesInUse().store.flush();
  for (const change of ["set", "delete"])
    items[change] = (...parts) => {
      Map.prototype[change].apply(items, parts);
      moments.push(new Map(items));
    };
  await removePlayer(owner);
  await savesInUse().store.flush();
  return moments;
}

test.each(["p1", "pubnekut"])("a kill while %s is deleted leaves them whole or gone", async (owner) => {
  const moments = await momentsOfDeleting(owner);
  const whole = filesOf(storageOf(household), owner);
  expect(moments.length).toBeGreaterThan(whole.length);
  for (const items of moments) {
    await loadSaves(memoryHost(items));
    await new Promise(setImmediate);
    expect(filesOf(items, owner)).toEqual(allPlayers().some(({ id }) => id === owner) ? whole : []);
  }
});

test("deleting a player makes room in a full storage", async () => {
  const items = new Map();
  await loadSaves(memoryHost(items, 3000));
  const moves = Array.from({ length: 400 }, () => 1);
  await addPlayer("Bo", [[movesFormat, moves]]);
  const bo = savesInUse().player.owner;
  await addPlayer("Cy");
  savesInUse().player.file(movesFormat).set(moves);
  expect(await savesInUse().store.flush()).toBe(false);
  await removePlayer(bo);
  expect([await savesInUse().store.flush(), filesOf(items, bo)]).toEqual([true, []]);
});
