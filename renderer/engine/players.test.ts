import { expect, test } from "vitest";
import { memoryHost, movesFormat } from "../../tests/support/saves";
import { range } from "./lists";
import { freeName } from "./player-names";
import { addPlayer, allPlayers, loadSaves, renamePlayer, switchPlayer } from "./players";
import { savesInUse } from "./saves/save";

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

test.each([
  ["Player 1", "Player 2"],
  ["Ann", "Ann 2"],
  ["Bo", "Bo"],
])("beside Player 1 and Ann, an imported %s is %s", (wanted, given) => {
  expect(freeName(wanted, [{ name: "Player 1" }, { name: "ann" }])).toBe(given);
});
