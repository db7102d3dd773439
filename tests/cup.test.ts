import { beforeEach, expect, test } from "vitest";
import hareRuns from "../assets/tour/hare-runs.json";
import {
  addPlayer,
  household,
  loadSaves,
  removePlayer,
  renamePlayer,
} from "../renderer/engine/players/players";
import { roll } from "../renderer/games/roll";
import { courseSetup } from "../renderer/games/roll/courses";
import { setupFor, turnDue } from "../renderer/games/roll/cup/rules";
import { cups } from "../renderer/games/roll/cup/saves";
import {
  beginCup,
  nameIn,
  noteRun,
  pickedSeats,
  seatsOnOffer,
  skipTurn,
  togglePicked,
  toggleRails,
} from "../renderer/games/roll/cup/turns";
import { rollRules } from "../renderer/games/roll/rules/game";
import { awards } from "../renderer/games/roll/saves";
import { unfinishedIn } from "../renderer/ui/game/contract";
import { tableFor } from "./support/arcade";
import { afterEnding, become, idOf } from "./support/household";
import { memoryHost } from "./support/saves";

const seatOf = (name) => seatsOnOffer().find((seat) => nameIn(seat) === name);

function begin(...names) {
  for (const name of names) togglePicked(seatOf(name));
  beginCup();
  cups.patch({ current: { ...cups.value.current, courses: ["t1-03", "t1-04", "t1-02"].map(courseSetup) } });
}

const enterTurn = () =>
  tableFor(roll, rollRules).enter(setupFor(cups.value.current, turnDue(cups.value.current)));

function rollTurn() {
  const attempt = enterTurn();
  attempt.play(hareRuns["t1-03"]);
  noteRun(attempt.setup.turn, { time: attempt.outcome.score, moves: [...attempt.log.moves] });
}

async function books() {
  await afterEnding();
  return (await household()).map(({ read }) => ({
    ...read(roll.formats[1])["t1-03"],
    award: read(awards.format)["t1-03"],
    replays: read(roll.formats[2])["t1-03"],
  }));
}

beforeEach(async () => {
  await loadSaves(memoryHost());
  renamePlayer("Ann");
  await addPlayer("Bob");
  await become("Ann");
});

test("a named player's run is theirs, and a guest's is nobody's", async () => {
  begin("Bob", "Owl");
  for (const _ of pickedSeats()) rollTurn();
  const own = { played: 1, best: { score: cups.value.current.runs[0].time }, award: { medal: "gold" } };
  const [ann, bob] = await books();
  expect([ann, bob]).toMatchObject([own, own]);
  expect(bob.replays.best.setup).not.toHaveProperty("turn");
  expect(cups.value.current.runs).toHaveLength(3);
});

test("a run with rails earns a helped medal and no best, and its replay keeps the rails", async () => {
  togglePicked(seatOf("Bob"));
  toggleRails(seatOf("Bob"));
  begin();
  for (const _ of pickedSeats()) rollTurn();
  const [ann, bob] = await books();
  expect([ann.award.isHelped, bob.best, bob.replays.best]).toEqual([undefined, undefined, undefined]);
  expect(bob).toMatchObject({ award: { isHelped: true }, replays: { last: { setup: { hasRails: true } } } });
});

test("a turn that is skipped half way is in nobody's records, and is no longer under way", async () => {
  begin("Bob");
  const attempt = enterTurn();
  attempt.play({ ...hareRuns["t1-03"], ticks: 60, inputs: hareRuns["t1-03"].inputs.slice(0, 3) });
  expect(unfinishedIn(roll)).toHaveLength(1);
  await skipTurn({ ...roll, giveUp: (id) => tableFor(roll, rollRules).list.giveUp(id) }, attempt.setup.turn);
  expect([unfinishedIn(roll), turnDue(cups.value.current).seat]).toEqual([[], 1]);
  expect((await books()).map(({ played }) => played)).toEqual([undefined, undefined]);
});

test("a player who is deleted in the middle goes on as a guest", async () => {
  begin("Bob");
  await removePlayer(idOf("Bob"));
  for (const _ of cups.value.current.seats) rollTurn();
  expect(await books()).toMatchObject([{ played: 1 }]);
  expect([cups.value.current.seats.map(nameIn), pickedSeats().map(nameIn)]).toEqual([
    ["Ann", "Fox"],
    ["Ann"],
  ]);
});

test("there are six seats, and no guest has a player's face", () => {
  for (const seat of seatsOnOffer().slice(1)) togglePicked(seat);
  expect(pickedSeats().map(nameIn)).toEqual(["Ann", "Bob", "Rabbit", "Bear", "Owl", "Frog"]);
});
