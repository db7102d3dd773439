import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { gameFormats } from "../../../engine/attempts/formats";
import { saved } from "../saves";
import { play, start } from "./match";

const formats = gameFormats("cycles", () => "", saved);
const released = ({ name }) =>
  JSON.parse(readFileSync(`tests/fixtures/version-1/saves/p1.${name}.json`, "utf8")).data;
const migrated = ({ migrations, schema }, data) =>
  v.parse(
    schema,
    migrations.reduce((old, migrate) => migrate(old), data),
  );
const outcomeOf = ({ setup, moves }) => {
  const { scores, winner, round } = moves.reduce(play, start(setup));
  return {
    scores,
    winner,
    tick: round.tick,
    riders: round.riders.map(({ cell, fuel, wallLength, isOut }) => [cell, fuel, wallLength, isOut]),
  };
};

test("the first release's saved match and replay end where they did", () => {
  const [match] = migrated(formats.attempts, released(formats.attempts));
  expect(outcomeOf(match)).toEqual({
    riders: [
      [2182, 130, 14, false],
      [2230, 125, 26, false],
    ],
    scores: [0, 0],
    tick: 80,
    winner: undefined,
  });
  expect(outcomeOf(migrated(formats.replays, released(formats.replays)).classic.best)).toEqual({
    riders: [
      [293, 0, 8, false],
      [913, 0, 7, true],
    ],
    scores: [1, 0],
    tick: 28,
    winner: 0,
  });
});

test("a shot that was fatal in a released save stays fatal", () => {
  const { main } = released(formats.attempts);
  const fatalShot = { ticks: 6, orders: [4 * 32 + 6] };
  const [match] = migrated(formats.attempts, { main: { ...main, moves: [fatalShot] } });
  expect(outcomeOf(match).scores).toEqual([0, 1]);
});
