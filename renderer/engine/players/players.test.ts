import { expect, test } from "vitest";
import { memoryHost, movesFormat } from "../../../tests/support/saves";
import { range } from "../rules/lists";
import { savesInUse } from "../saves/save";
import { addPlayer, allPlayers, loadSaves, renamePlayer, switchPlayer } from "./players";

const names = () => allPlayers().map(({ name }) => name);

test("with both copies of the list damaged, the players are recovered from their files", async () => {
  const items = new Map();
  await loadSaves(memoryHost(items));
  renamePlayer("Ann");
  await addPlayer("Bo", [[movesFormat, [1]]]);
  await savesInUse().store.flush();
  for (const copy of ["main", "backup"]) items.set(`tiltcade/device.players/${copy}`, "{");
  await loadSaves(memoryHost(items));
  expect(names().sort()).toEqual(["Ann", "Bo"]);
  await switchPlayer(allPlayers().find(({ name }) => name === "Bo").id);
  expect(savesInUse().player.file(movesFormat).value).toEqual([1]);
});

test("an import that does not fit is refused, and leaves nothing behind", async () => {
  const items = new Map();
  await loadSaves(memoryHost(items, 2000));
  const saves = [
    [{ ...movesFormat, name: "small" }, [1]],
    [movesFormat, range(1000)],
  ];
  await expect(addPlayer("Bo", saves)).rejects.toThrow("no room");
  await savesInUse().store.flush();
  expect([names(), [...items.keys()].filter((key) => !/\/(device|p1)\./.test(key))]).toEqual([
    ["Player 1"],
    [],
  ]);
});

test("a name that is sent twice at once makes one player", async () => {
  await loadSaves(memoryHost());
  await Promise.allSettled([addPlayer("Bo"), addPlayer("Bo")]);
  expect(names()).toEqual(["Player 1", "Bo"]);
});
