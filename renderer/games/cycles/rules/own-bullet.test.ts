import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { ticksOf } from "../../../../tests/support/recorded-ticks";
import { down, left, right, up } from "../../../engine/rules/direction";
import { range } from "../../../engine/rules/lists";
import { jetwall } from "./arena";
import { play, roundAtEachTick, start } from "./match";
import { startRound } from "./round";
import { readSetup, setupSchema, speeds } from "./setup";
import { boostOff, boostOn, fire } from "./tick";

const setupAt = (speed) => readSetup(`arcade-large-${speed}-open-1-person-person`, "a");
const starts = Object.fromEntries(Object.keys(speeds).map((speed) => [speed, startRound(setupAt(speed), 0)]));
const cell = (x, y) => y * 94 + x;

/** The shooter rides right from the middle of an empty arena. */
function roundAt(speed, rival = { cell: cell(5, 2), heading: right }) {
  const round = starts[speed];
  const riders = [{ cell: cell(40, 27), heading: right }, rival].map((place, seat) => ({
    ...round.riders[seat],
    ...place,
  }));
  const walls = new Uint8Array(round.walls.length);
  riders.forEach((rider, seat) => (walls[rider.cell] = jetwall(seat, rider.heading)));
  return { ...round, riders, walls, pickUp: cell(80, 50) };
}

/** The shooter's commands, each as [tick, command]. */
function eventsOf(round, ticks, commands) {
  const orders = {};
  for (const [tick, command] of commands) (orders[tick] ??= []).push([0, command]);
  return [...roundAtEachTick(round, ticksOf(ticks, orders))].flatMap(({ events }) => events);
}

describe.each(Object.entries(speeds))("at %s speed", (speed, ticksPerCell) => {
  // Each is the commands around a shot, by how many ticks after it they come.
  const manoeuvres = {
    "riding straight": () => [],
    turning: (gap) => [[gap, up]],
    "with two turns waiting for a U": (gap) => [
      [gap, up],
      [gap, left],
    ],
    "with two turns waiting for a sidestep": (gap) => [
      [gap, down],
      [gap, right],
    ],
    "firing twice": (gap) => [[gap, fire]],
    "starting to boost": (gap) => [[gap, boostOn]],
    "letting go of boost": (gap) => [[gap, boostOff]],
  };

  test.each(Object.entries(manoeuvres))(
    "no tick of a cell makes a shot burst on a shooter %s",
    (_name, around) => {
      const fatal = [];
      // Boost from an odd tick leaves the rider half a tick out of step.
      for (const boostFrom of [undefined, 0, 1])
        for (const shotAt of range(ticksPerCell).map((tick) => ticksPerCell + tick))
          for (const gap of range(2 * ticksPerCell + 1).map((tick) => tick - ticksPerCell)) {
            const commands = [
              ...(boostFrom === undefined ? [] : [[boostFrom, boostOn]]),
              [shotAt, fire],
              ...around(gap).map(([after, command]) => [shotAt + after, command]),
            ];
            const events = eventsOf(roundAt(speed), 4 * ticksPerCell, commands);
            if (events.length === 0 || events.some(({ kind }) => kind !== "shot"))
              fatal.push({ boostFrom, shotAt, gap });
          }
      expect(fatal).toEqual([]);
    },
  );

  test("a bullet fired just before a step flies on and bursts on the wall ahead", () => {
    const round = roundAt(speed);
    round.walls[cell(55, 27)] = jetwall(1, up);
    expect(eventsOf(round, 30, [[ticksPerCell - 2, fire]]).slice(1)).toEqual([
      { kind: "blast", seat: 0, cell: cell(55, 27) },
    ]);
  });

  test("a rival who rides into a bullet as it leaves still sets it off", () => {
    const round = roundAt(speed, { cell: cell(41, 26), heading: down, progress: ticksPerCell - 2 });
    expect(eventsOf(round, 2, [[0, fire]])[1]).toEqual({ kind: "blast", seat: 0, cell: cell(41, 27) });
  });
});

test("a new match has the second rules, and one of the first still ends with its shooter out", () => {
  const [setup, shot] = [setupAt("normal"), ticksOf(20, { 4: [[0, fire]] })];
  expect(setup.rulesVersion).toBe(2);
  expect(play(start(setup), shot)).toMatchObject({ scores: [0, 0], round: { tick: 20 } });
  expect(play(start(v.parse(setupSchema, { ...setup, rulesVersion: 1 })), shot)).toMatchObject({
    winner: 1,
    round: {
      tick: 6,
      events: [
        { kind: "blast", seat: 0 },
        { kind: "out", seat: 0 },
      ],
    },
  });
});
