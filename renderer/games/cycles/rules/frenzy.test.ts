import fc from "fast-check";
import { expect, test } from "vitest";
import { botRound } from "../../../../tests/support/bot-round";
import { directions, right, turned, up } from "../../../engine/rules/direction";
import { range } from "../../../engine/rules/lists";
import { skills } from "../riders/skills";
import { jetwall } from "./arena";
import { ringsClosed } from "./frenzy";
import { outcomeOf, startRound } from "./round";
import { arenas, readSetup } from "./setup";
import { tick } from "./tick";

const cell = (x, y) => y * 40 + x;
const run = (round, ticks) => range(ticks).reduce((now) => tick(now), round);

/** The first rider is at 6, 7 and heads right, towards a wall at column 9. */
function facingWall(rider, gifts = []) {
  const round = startRound(readSetup("frenzy-small-normal-open-1-person-person", "a"), 0);
  for (const y of range(22)) round.walls[cell(9, y + 1)] = jetwall(1, up);
  return { ...round, gifts, riders: [{ ...round.riders[0], ...rider }, round.riders[1]] };
}

test.each([
  ["shield", { hasShield: false }],
  ["ghost", {}],
  ["wipe", {}],
])("a %s, taken in passing, gets a rider through a jetwall", (kind, after) => {
  expect(run(facingWall({}), 30).riders[0].isOut).toBe(true);
  expect(run(facingWall({}, [{ kind, cell: cell(7, 8) }]), 30).riders[0]).toMatchObject({
    cell: cell(11, 7),
    isOut: false,
    ...after,
  });
});

test("stabilisers turn a rider towards more road, once", () => {
  expect(run(facingWall({ hasStabilisers: true }), 30).riders[0]).toMatchObject({
    cell: cell(8, 10),
    heading: turned(right, 1),
    hasStabilisers: false,
  });
  expect(run(facingWall({ hasStabilisers: true }), 150).riders[0].isOut).toBe(true);
});

test("the walls start closing at 20 s, and have met before 50 s", () => {
  for (const height of [24, 36, 54])
    expect([999, 1000, 2499].map((at) => ringsClosed({ isFrenzy: true, height, tick: at }))).toEqual([
      0,
      1,
      height / 2,
    ]);
});

test("computers take gifts, outlive the first rings, and are done within the minute", () => {
  let gifts = 0;
  const ticks = range(4).map(
    (seed) =>
      botRound(
        [skills.medium, skills.medium],
        `${seed}`,
        () => () => true,
        { mode: "frenzy", size: "medium" },
        ({ events }) => {
          gifts += events.filter(({ kind }) => ["shield", "ghost", "wipe"].includes(kind)).length;
        },
      ).tick,
  );
  expect(gifts).toBeGreaterThan(8);
  expect(Math.max(...ticks)).toBeGreaterThan(1300);
  expect(Math.max(...ticks)).toBeLessThan(2500);
});

test("swapping seats mirrors a round with gifts, closing walls and stabilisers", () => {
  const turns = fc.array(fc.option(fc.tuple(fc.nat(1), fc.constantFrom(...directions)), { freq: 2 }), {
    minLength: 60,
    maxLength: 60,
  });
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.string(),
      fc.constantFrom(...arenas),
      fc.constantFrom(70, 970),
      turns,
      (seed, arena, from, orders) => {
        const begun = (stabilised) => ({
          ...startRound(readSetup(`frenzy-small-fast-${arena}-1-person-person-s${stabilised}`, seed), 0),
          tick: from,
        });
        const opposite = (place) => 40 * 24 - 1 - place;
        let [round, swapped] = [begun(0), begun(1)];
        for (const order of orders.flatMap((each) => [each, ...Array(7).fill(null)])) {
          if (outcomeOf(round) !== undefined) break;
          round = tick(round, order ? [order] : []);
          swapped = tick(swapped, order ? [[1 - order[0], turned(order[1], 2)]] : []);
          for (const { kind } of round.events) seen.add(kind);
        }
        expect(
          swapped.riders.toReversed().map((rider) => ({
            ...rider,
            cell: opposite(rider.cell),
            heading: turned(rider.heading, 2),
            turns: rider.turns.map((way) => turned(way, 2)),
          })),
        ).toEqual(round.riders);
      },
    ),
    { numRuns: 150 },
  );
  expect(seen).toEqual(new Set(["ghost", "out", "saved", "shield", "wipe"]));
});
