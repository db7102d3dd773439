import { describe, expect, test } from "vitest";
import { right, up } from "../../../engine/rules/direction";
import { range } from "../../../engine/rules/lists";
import { jetwall } from "../rules/arena";
import { startRound } from "../rules/round";
import { readSetup, speeds } from "../rules/setup";
import { tick } from "../rules/tick";
import { ComputerRiders } from "./computer-riders";
import { afterShot, isOut, rideOneCell } from "./gunnery";

const cell = (x, y) => y * 94 + x;
const from = cell(40, 27);
const nextCell = { [right]: cell(41, 27), [up]: cell(40, 26) };

/** The computer rides right from the middle of an empty arena, far from its rival. */
function roundAt(speed, rider, rulesVersion = 2) {
  const round = startRound(
    { ...readSetup(`arcade-large-${speed}-open-1-easy-person`, "a"), rulesVersion },
    0,
  );
  round.walls[from] = jetwall(0, right);
  return { ...round, riders: round.riders.with(0, { ...round.riders[0], cell: from, ...rider }), pickUp: 0 };
}

/** The round once the game itself has carried out a plan. Any later question goes unanswered. */
async function played(start, plan) {
  const answers = [Promise.resolve(plan)];
  const computers = new ComputerRiders(["easy", "person"], () => answers.pop() ?? new Promise(() => {}));
  let round = start;
  while (round.riders[0].cell === from && !isOut(round, 0)) {
    computers.think(round);
    await new Promise(setImmediate);
    round = tick(round, computers.ordersBefore(round));
  }
  return round;
}

describe.each(Object.entries(speeds))("at %s speed, from every tick of a cell", (speed, ticksPerCell) => {
  const riders = range(ticksPerCell).flatMap((progress) =>
    [false, true].map((isBoosting) => ({ progress, isBoosting })),
  );
  const plans = [right, up].flatMap((direction) =>
    [false, true].map((boost) => ({ direction, boost, fire: true })),
  );

  test.each([1, 2])(
    "a plan goes as foreseen under rules %i, and its shot leaves from the new cell",
    async (version) => {
      for (const rider of riders)
        for (const plan of plans) {
          const start = roundAt(speed, rider, version);
          const foreseen = rideOneCell(start, 0, { 0: plan });
          expect(foreseen.events).toEqual([{ kind: "shot", seat: 0, cell: nextCell[plan.direction] }]);
          const { tick: ticks, riders: ridden, bullets } = await played(start, plan);
          expect([ticks, ridden, bullets]).toEqual([foreseen.tick, foreseen.riders, foreseen.bullets]);
        }
    },
  );

  test("a shot is foreseen to catch its shooter only if it bursts within two cells", () => {
    for (const rider of riders)
      for (const cellsAhead of [1, 2, 3, 4, 9]) {
        const start = roundAt(speed, rider);
        start.walls[nextCell[right] + cellsAhead] = jetwall(1, up);
        expect(isOut(afterShot(start, 0, right), 0)).toBe(cellsAhead <= 2);
      }
  });
});
