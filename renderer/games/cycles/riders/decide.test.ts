import { expect, test } from "vitest";
import { botRound } from "../../../../tests/support/bot-round";
import { left, right } from "../../../engine/rules/direction";
import { range } from "../../../engine/rules/lists";
import { outcomeOf, startRound } from "../rules/round";
import { levels, readSetup } from "../rules/setup";
import { tick } from "../rules/tick";
import { ComputerRiders } from "./computer-riders";
import { decide } from "./decide";
import { rideOneCell } from "./gunnery";
import { skills } from "./skills";

/** A budget in looks at the clock rather than in time, so that every run plays the same. */
const budget = () => {
  let looks = 4;
  return () => looks-- < 0;
};
const setup = readSetup("arcade", "a");

test.each(levels)("%s wraps, refuels, boosts and shoots, and varies its play", (level) => {
  const [used, lengths, wanted] = [new Set(), new Set(), ["wrap", "pick-up", "boost", "shot"]];
  const isShown = () => lengths.size > 3 && wanted.every((kind) => used.has(kind));
  for (let seed = 0; seed < 6 && !isShown(); seed++) {
    let last;
    const ended = botRound([skills[level], skills[level]], `${seed}`, budget, { size: "medium" }, (round) => {
      const [rider] = round.riders;
      for (const { kind } of round.events) used.add(kind);
      if (round.riders.some(({ isBoosting }) => isBoosting)) used.add("boost");
      if (last && ![0, 1, round.width].includes(Math.abs(rider.cell - last.cell))) used.add("wrap");
      last = rider;
    });
    lengths.add(ended.tick);
  }
  expect([...used]).toEqual(expect.arrayContaining(wanted));
  expect(lengths.size).toBeGreaterThan(3);
});

test.each(levels)("%s varies its play in Classic, where only the seed differs", (level) => {
  const shallowest = () => () => true;
  const endings = range(4).map((seed) =>
    botRound([skills[level], skills[level]], `${seed}`, shallowest, {
      mode: "classic",
      size: "small",
    }).walls.join(),
  );
  expect(new Set(endings).size).toBeGreaterThan(2);
});

test.each(levels.slice(1))("%s beats easy", (level) => {
  // Expert's rounds are slow, and its lead is wide enough to show in a few.
  const rounds = level === "expert" ? 10 : 30;
  let wins = 0;
  // Once it has won enough of them, the rest could change nothing.
  for (let seed = 0; seed < rounds && wins / rounds <= 0.6; seed++)
    wins += Number(
      outcomeOf(botRound([skills[level], skills.easy], `${seed}`, budget, { size: "medium" })) === 0,
    );
  expect(wins / rounds).toBeGreaterThan(0.6);
});

test("the top rider dodges a shot from ahead", () => {
  const start = startRound(setup, 0);
  const round = {
    ...start,
    bullets: [{ seat: 1, cell: start.riders[0].cell + 34, heading: left, flown: 1 }],
  };
  let now = round;
  for (let cell = 0; cell < 10; cell++) {
    now = rideOneCell(now, 0, { 0: decide(now, 0, skills.expert, budget()) });
  }
  expect(now.riders[0].isOut).toBe(false);
  expect(range(10).reduce((each) => rideOneCell(each, 0, {}), round).riders[0].isOut).toBe(true);
});

test("riders whose answers never come do not meet head-on", () => {
  const computers = new ComputerRiders(["easy", "easy"], () => new Promise(() => {}));
  const start = startRound(setup, 0);
  // Face to face, an odd number of cells apart, so that riding straight on takes both into the middle one.
  const [cyan, orange] = start.riders;
  const facing = { ...start, riders: [cyan, { ...orange, cell: cyan.cell + 6 }] };
  const after = (ordersOf) => range(40).reduce((round) => tick(round, ordersOf(round)), facing);
  expect(outcomeOf(after(() => []))).toBe("draw");
  expect(outcomeOf(after((round) => computers.ordersBefore(round)))).toBeUndefined();
});

test("a rider whose answer never comes still turns away from the wall", () => {
  const computers = new ComputerRiders(["easy", "person"], () => new Promise(() => {}));
  let round = startRound({ ...setup, mode: "classic" }, 0);
  while (outcomeOf(round) === undefined) {
    computers.think(round);
    round = tick(round, computers.ordersBefore(round));
  }
  expect(outcomeOf(round)).toBe(0);
  expect(round.riders[0].heading).not.toBe(right);
});
