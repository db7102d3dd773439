import fc from "fast-check";
import { expect, test } from "vitest";
import { ticksOf } from "../../../../tests/support/recorded-ticks";
import { down, left, neighbour, right, up } from "../../../engine/rules/direction";
import { range } from "../../../engine/rules/lists";
import { TickRecorder } from "../../../engine/rules/tick-recorder";
import { FixedClock } from "../../../engine/time/fixed-clock";
import { clearRoadCells, jetwall, obstacle } from "./arena";
import { inputKinds, inputOf, play, roundAtEachTick, start } from "./match";
import { outcomeOf, placePickUp, startRound } from "./round";
import { arenas, defaultOptions, modeText, readSetup, rulesVersion } from "./setup";
import { boostOn, fire, tick } from "./tick";

const setup = { ...defaultOptions, rulesVersion, mode: "arcade", seed: "a" };
const cell = (x, y) => y * 94 + x;

/** An empty 94×54 arena with riders at [x, y, heading] and a third rider's walls at [x, y]. */
function arena(places, wallsAt = []) {
  const round = startRound(setup, 0);
  const walls = new Uint8Array(94 * 54);
  for (const [x, y] of wallsAt) walls[cell(x, y)] = jetwall(1, up);
  const riders = places.map(([x, y, heading], seat) => {
    walls[cell(x, y)] = jetwall(seat, heading);
    return { ...round.riders[0], cell: cell(x, y), heading };
  });
  return { ...round, walls, riders, pickUp: cell(80, 50) };
}
const run = (round, ticks, orders = []) => range(ticks - 1).reduce((now) => tick(now), tick(round, orders));
const far = [50, 40, right];

test("a cell takes 120 ms, or 60 ms and one fuel with boost", () => {
  expect(run(arena([[0, 0, right], far]), 60).riders[0]).toMatchObject({
    cell: 10,
    fuel: 150,
    wallLength: 11,
  });
  expect(run(arena([[0, 0, right], far]), 60, [[0, boostOn]]).riders[0]).toMatchObject({
    cell: 20,
    fuel: 130,
  });
});

test("two quick turns both happen, a third is dropped, and none reverses", () => {
  const start = arena([[5, 5, right], far]);
  expect(
    run(start, 18, [
      [0, up],
      [0, left],
      [0, down],
    ]).riders[0],
  ).toMatchObject({ cell: cell(3, 4), isOut: false });
  expect(run(start, 6, [[0, left]]).riders[0].cell).toBe(cell(6, 5));
  expect(
    run(start, 12, [
      [0, up],
      [0, down],
    ]).riders[0].cell,
  ).toBe(cell(5, 3));
});

test.each([
  ["entering the same cell is a draw", [7, 5, left], 6, [], "draw"],
  ["swapping cells is a draw", [6, 5, left], 6, [], "draw"],
  ["meeting head-on out of step is a draw", [6, 5, left], 3, [[0, boostOn]], "draw"],
  ["hitting a rival's side is a loss", [6, 5, down], 6, [], 1],
])("%s", (_name, rival, ticks, orders, outcome) => {
  expect(outcomeOf(run(arena([[5, 5, right], rival]), ticks, orders))).toBe(outcome);
});

test("a blast wraps at the corner and clears exactly 5×5", () => {
  const walls = [
    [0, 0],
    [92, 52],
    [2, 2],
    [91, 0],
    [0, 51],
  ];
  const after = run(arena([[8, 0, left], far], walls), 8, [[0, fire]]);
  expect(walls.map(([x, y]) => after.walls[cell(x, y)] > 0)).toEqual([false, false, false, true, true]);
  expect(after.riders[0]).toMatchObject({ fuel: 130, isOut: false });
});

test("a blast takes the shooter too", () => {
  expect(outcomeOf(run(arena([[5, 5, right], far], [[7, 5]]), 2, [[0, fire]]))).toBe(1);
});

test("a bullet fades after one lap", () => {
  const flying = {
    ...arena([[5, 5, right], far]),
    bullets: [{ seat: 0, cell: cell(70, 20), heading: down, flown: 0 }],
  };
  expect(run(flying, 53).bullets).toHaveLength(1);
  expect(run(flying, 54)).toMatchObject({ bullets: [], events: [] });
});

test("the pick-up gives 50 and moves when taken or shot, and a full board has none", () => {
  const taken = run(arena([[79, 50, right], far]), 6);
  const shot = run(arena([[70, 50, right], far]), 10, [[0, fire]]);
  expect(taken.riders[0].fuel).toBe(200);
  for (const { pickUp, walls } of [taken, shot])
    expect([pickUp === cell(80, 50), walls[pickUp]]).toEqual([false, 0]);
  expect(placePickUp({ ...taken, walls: new Uint8Array(94 * 54).fill(1) })).toBeUndefined();
});

test("Classic has a wall round it, and no boost, bullets or pick-up", () => {
  const round = run(startRound({ ...setup, mode: "classic" }, 0), 6, [
    [0, boostOn],
    [0, fire],
  ]);
  expect(round).toMatchObject({
    bullets: [],
    pickUp: undefined,
    riders: [{ wallLength: 2 }, { wallLength: 2 }],
  });
  expect(round.walls[0]).toBe(obstacle);
});

const anySetup = fc.record({
  rulesVersion: fc.constant(rulesVersion),
  mode: fc.constantFrom("arcade", "classic"),
  seed: fc.stringMatching(/^[a-z]{3}$/),
  size: fc.constantFrom("small", "small", "medium", "large"),
  speed: fc.constantFrom("slow", "normal", "fast"),
  arena: fc.constantFrom(...arenas),
  target: fc.constant(3),
  seats: fc.integer({ min: 2, max: 4 }).map((count) => range(count).map(() => "person")),
});
const anyOrders = fc.array(fc.array(fc.tuple(fc.nat(3), fc.nat(6)), { maxLength: 1 }), {
  minLength: 250,
  maxLength: 250,
});
const within = (orders, { seats }) => orders.map((due) => due.filter(([seat]) => seat < seats.length));

test("every start has clear road, and a set-up survives its game ID", () => {
  fc.assert(
    fc.property(anySetup, (chosen) => {
      const round = startRound(chosen, 0);
      expect(run(round, clearRoadCells * round.ticksPerCell).riders.filter(({ isOut }) => isOut)).toEqual([]);
      expect(readSetup(modeText(chosen), chosen.seed)).toEqual(chosen);
    }),
  );
});

test("swapping seats mirrors the round", () => {
  fc.assert(
    fc.property(anySetup, anyOrders, (chosen, orders) => {
      const last = chosen.seats.length - 1;
      let round = startRound(chosen, 0);
      let swapped = { ...round, riders: round.riders.toReversed(), walls: round.walls.slice() };
      swapped.riders.forEach((rider, seat) => (swapped.walls[rider.cell] = jetwall(seat, rider.heading)));
      for (const due of within(orders, chosen)) {
        round = tick(round, due);
        swapped = tick(
          swapped,
          due.map(([seat, command]) => [last - seat, command]),
        );
      }
      expect([swapped.riders.toReversed(), swapped.pickUp]).toEqual([round.riders, round.pickUp]);
    }),
  );
});

test("nothing tunnels: riders and bullets move one cell at most, and never into a wall", () => {
  fc.assert(
    fc.property(anySetup, anyOrders, (chosen, orders) => {
      let before = startRound(chosen, 0);
      for (const due of within(orders, chosen)) {
        const after = tick(before, due);
        const next = (from, heading) => neighbour(from, heading, after.width, after.height);
        const ridersAreSound = after.riders.every(({ cell: to, heading }, seat) => {
          const from = before.riders[seat].cell;
          return to === from || (to === next(from, heading) && before.walls[to] === 0);
        });
        const bulletsAreSound = after.bullets.every(({ cell: to, heading, flown, seat }) => {
          const sources = flown === 1 ? [after.riders[seat]] : before.bullets;
          return (
            before.walls[to] + after.walls[to] === 0 &&
            sources.some((source) => next(source.cell, heading) === to)
          );
        });
        if (!ridersAreSound || !bulletsAreSound) return false;
        before = after;
      }
      return true;
    }),
  );
});

test("a replay equals the live round at 30, 60 and 144 Hz", () => {
  fc.assert(
    fc.property(anySetup, anyOrders, (chosen, orders) => {
      const script = within(orders, chosen);
      const rounds = [30, 60, 144].map((hertz) => {
        const [clock, recorder] = [new FixedClock(20), new TickRecorder(inputKinds)];
        let round = startRound(chosen, 0);
        const step = () => {
          if (outcomeOf(round) !== undefined) return false;
          recorder.record(script[round.tick].map(inputOf));
          round = tick(round, script[round.tick]);
          return true;
        };
        clock.advance(1, step);
        for (let frame = 0; frame < hertz * 4; frame++) clock.advance(1000 / hertz, step);
        expect(JSON.stringify([...roundAtEachTick(startRound(chosen, 0), recorder.take())].at(-1))).toBe(
          JSON.stringify(round),
        );
        return JSON.stringify(round);
      });
      expect(new Set(rounds).size).toBe(1);
    }),
    { numRuns: 40 },
  );
});

test("a match is first to its target, and a draw scores nothing", () => {
  const walled = start({ ...setup, mode: "classic" });
  const crash = ticksOf(999, { 0: [[0, up]] });
  expect(play(walled, ticksOf(999))).toMatchObject({ scores: [0, 0], roundNumber: 1 });
  expect([crash, crash, crash].reduce(play, walled)).toMatchObject({ scores: [0, 3], winner: 1 });
});

test("a seed keeps its arena and its pick-up", () => {
  const { pickUp, walls } = startRound({ ...setup, arena: "rubble" }, 0);
  expect([pickUp, walls.indexOf(obstacle), walls.filter(Boolean).length]).toMatchInlineSnapshot(`
    [
      2099,
      310,
      202,
    ]
  `);
});
