import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  addPlayer,
  currentPlayer,
  household,
  loadSaves,
  renamePlayer,
} from "../renderer/engine/players/players";
import { overtakings } from "../renderer/engine/results/standings";
import { cycles } from "../renderer/games/cycles";
import { playerAt, seatPlayer, togetherSetup } from "../renderer/games/cycles/lobby";
import { cyclesRules } from "../renderer/games/cycles/rules/match";
import { readSetup } from "../renderer/games/cycles/rules/setup";
import { career, options } from "../renderer/games/cycles/saves";
import { lookAt } from "../renderer/games/cycles/view/looks";
import { host } from "../renderer/host/host";
import { games } from "../renderer/shell/games";
import { exportPlayer, importPlayer } from "../renderer/shell/settings/player-transfer";
import { unfinishedAt } from "../renderer/ui/game/contract";
import { tableFor } from "./support/arcade";
import { curlUp, rideMatch, rideOn } from "./support/endings";
import { afterEnding, become, idOf } from "./support/household";
import { memoryHost } from "./support/saves";

const join = (...seats) =>
  options.patch({
    together: { ...options.value.together, mode: "classic", size: "small", speed: "fast", seats },
  });
const seated = () => [0, 1].map((seat) => playerAt(seat)?.name);
const orangeWins = (round) => curlUp(round, 0);
const cyanWins = (round) => curlUp(round, 1);

async function annMeetsBob() {
  join("person", "person");
  seatPlayer(1, idOf("Bob"));
  return tableFor(cycles, cyclesRules).enter(togetherSetup(await household(), "a"));
}

/** Each player's matches played and won. */
async function tallies() {
  await afterEnding();
  return (await household()).map(({ player, read }) => {
    const { played, won } = read(cycles.formats[1]).classic ?? { played: 0, won: 0 };
    return `${player.name} ${won}/${played}`;
  });
}

beforeEach(async () => {
  await loadSaves(memoryHost());
  renamePlayer("Ann");
  await addPlayer("Bob");
  await become("Ann");
});
afterEach(() => vi.restoreAllMocks());

test("a friend who joins Cyan is a guest, if the current player is named in Orange", async () => {
  await become("Bob");
  join("nobody", "person");
  seatPlayer(1, idOf("Bob"));
  join("person", "person");
  expect(seated()).toEqual([undefined, "Bob"]);
  rideOn(tableFor(cycles, cyclesRules).enter(togetherSetup(await household(), "a")), orangeWins);
  expect(await tallies()).toEqual(["Ann 0/0", "Bob 1/1"]);
});

test("a player has one seat, whatever an older save says", () => {
  join("person", "person");
  const twice = [{ 1: idOf("Ann") }, { 0: idOf("Bob"), 1: idOf("Bob") }].map((old) => {
    options.patch({ seated: old });
    return seated();
  });
  expect(twice).toEqual([
    [undefined, "Ann"],
    ["Bob", undefined],
  ]);
});

test("a Quick match leaves Together under way, and giving that up is nobody's loss", async () => {
  rideOn(await annMeetsBob(), orangeWins, 2);
  const { list, enter } = tableFor(cycles, cyclesRules);
  enter(readSetup("classic", "b"));
  expect(await tallies()).toEqual(["Ann 0/0", "Bob 0/0"]);
  list.giveUp(unfinishedAt(cycles, "together").id);
  expect([await tallies(), unfinishedAt(cycles, "together")]).toEqual([["Ann 0/0", "Bob 0/0"], undefined]);
});

test("news from Together leads back to its lobby", async () => {
  rideMatch("classic-small-fast-open-1-person-easy", cyanWins);
  rideOn(await annMeetsBob(), orangeWins);
  await afterEnding();
  expect(overtakings.value).toMatchObject([{ by: idOf("Bob"), again: { screen: "together" } }]);
});

test("each player wears their own prizes", async () => {
  await become("Bob");
  career.patch({ beaten: 2, hull: 1, trail: 2 });
  await become("Ann");
  career.patch({ beaten: 3, hull: 3 });
  const { setup } = await annMeetsBob();
  expect([0, 1].map((seat) => lookAt(setup, seat))).toMatchObject([
    { hull: 3, trail: 0 },
    { hull: 1, trail: 2 },
  ]);
});

test("a Career that has been won only with help is imported", async () => {
  rideMatch("career-pip-s0", cyanWins);
  const request = vi.spyOn(host, "request").mockResolvedValue(true);
  await exportPlayer(games);
  request.mockResolvedValue({ name: "player.json", text: request.mock.lastCall[1].text });
  await importPlayer(games);
  expect([currentPlayer().name, career.value]).toMatchObject(["Ann 2", { beaten: 1, helpedAgainst: [1] }]);
});

test.each([
  ["renamed since it began", () => renamePlayer("Anna"), (file) => file, "Anna"],
  ["in an export of an older release", () => {}, (file) => ({ ...file, id: undefined }), "Ann"],
])("an imported match belongs to the imported player, %s", async (_name, meanwhile, asWritten, name) => {
  rideOn(await annMeetsBob(), cyanWins, 1);
  meanwhile();
  const request = vi.spyOn(host, "request").mockResolvedValue(true);
  await exportPlayer(games);
  const file = JSON.parse(request.mock.lastCall[1].text);
  await loadSaves(memoryHost());
  request.mockResolvedValue({
    name: "player.json",
    text: JSON.stringify({ ...file, data: asWritten(file.data) }),
  });
  await importPlayer(games);
  rideOn(tableFor(cycles, cyclesRules).show(cycles.attempts()[0].id), cyanWins);
  expect([await tallies(), seated()]).toEqual([
    ["Player 1 0/0", `${name} 1/1`],
    [name, undefined],
  ]);
});
