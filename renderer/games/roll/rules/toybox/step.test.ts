import { expect, test } from "vitest";
import { randomCourse, randomInputs } from "../../../../../tests/support/toy-courses";
import { range, sum } from "../../../../engine/rules/lists";
import { MoveLog } from "../../../../engine/rules/move-log";
import { TickRecorder } from "../../../../engine/rules/tick-recorder";
import { rowsOf } from "../../../../levels/board/board";
import { rollRules } from "../game";
import { lengthOf } from "../ground";
import { degreesOf, inputKinds, inputOf, levelInput, limited } from "../tilt-input";
import { topSpeed, windPull } from "../tuning";
import { isInPlay, isRolling, speedOf } from "./body";
import { contactBetween, wallContact } from "./collisions";
import { startToyRun, toyPhysics } from "./step";
import { allRound } from "./tiles";

const seeds = range(40);
const everyToy = { patches: "BBBBBWXXMIHU>vCJZND", things: "PPPGLLLLTRNNNJJCSZKDO11X" };
const courseFor = (seed, { patches, things } = everyToy) =>
  randomCourse(seed, {
    width: 7 + (seed % 9),
    height: 7 + (seed % 5),
    patches,
    things: things.slice(seed % 3),
  });

/** Steps through a random run, and throws every body at top speed now and then. Lists the first fault of each run. */
function faultsIn(recipe, faultOf) {
  return seeds.flatMap((seed) => {
    const board = courseFor(seed, recipe);
    let before = startToyRun(board);
    for (const [count, input] of randomInputs(seed, 900).entries()) {
      const velocity = limited({ x: 99 * degreesOf(input).y, y: 99 * degreesOf(input).x }, topSpeed);
      if (count % 300 === 299)
        before = { ...before, bodies: before.bodies.map((body) => ({ ...body, velocity })) };
      if (before.isFinished) break;
      const run = toyPhysics.step(before, input);
      const fault = faultOf(run, before);
      if (fault) return [`${fault}: seed ${seed}, step ${count}\n${rowsOf(board).join("\n")}`];
      before = run;
    }
    return [];
  });
}

const hasJumped = ({ events }, index) =>
  events.some(({ kind, body }) => body === index && (kind === "burrow" || kind === "return"));

test("no body ends a step inside a wall, a toy or another, or passes through one", () => {
  const faults = faultsIn(everyToy, (run, before) => {
    for (const [index, body] of run.bodies.entries()) {
      if (!isInPlay(body)) continue;
      const where = `${index} ${JSON.stringify(body)}`;
      if (run.course.walls.contains(body) || wallContact(body, run)?.depth > 0.001)
        return `in a wall ${where}`;
      const way = run.ground.between(before.bodies[index], body);
      // Any two sides of a wall or a toy are further apart than this, for a body's centre.
      if (
        !hasJumped(run, index) &&
        isRolling(before.bodies[index]) &&
        !(lengthOf(way.x, way.y) < 2 * body.radius)
      )
        return `through something ${where}`;
      if (!isRolling(body)) continue;
      const contacts = [
        ...run.course.piecesAt(body).map((piece) => piece.contactWith?.(body, run)),
        ...run.bodies.slice(0, index).map((other) => isRolling(other) && contactBetween(body, other, run)),
      ];
      if (contacts.some((contact) => contact?.depth > 0.02)) return `in a toy ${where}`;
    }
  });
  expect(faults).toEqual([]);
});

test("with no bumper, windmill, raft or slope, nothing but tilt and wind adds speed", () => {
  const paceOf = ({ bodies }) => Math.sqrt(sum(bodies.map((body) => speedOf(body) * speedOf(body))));
  const faults = faultsIn({ patches: "BBBBBWXMI>vCJZD", things: "PPPGLLLJJCSZKDO11X" }, (run, before) => {
    const { x, y } = degreesOf(run.input);
    const most = (Math.sqrt(run.bodies.length) * (lengthOf(x, y) + windPull)) / 120;
    return paceOf(run) > paceOf(before) + most + 1e-9 && "faster";
  });
  expect(faults).toEqual([]);
});

test("whatever has happened, the keys can move each hedgehog on, and one that falls comes back to firm ground", () => {
  const faults = seeds.flatMap((seed) => {
    const start = startToyRun(courseFor(seed));
    const from = randomInputs(seed, 900).reduce(toyPhysics.step, start);
    // Three cells from where it was, or from where it came back, or home.
    const getsAway = (origin, index) =>
      allRound.some(([x, y]) => {
        let run = origin;
        let anchor = run.bodies[index];
        for (let count = 0; count < 900; count++) {
          const tilt = count % 180 < 120 ? { x, y } : { x: x - y, y: y + x };
          run = toyPhysics.step(run, inputOf(limited({ x: 12 * tilt.x, y: 12 * tilt.y }, 12)));
          const body = run.bodies[index];
          if (!isRolling(anchor)) anchor = body;
          const way = run.ground.between(anchor, body);
          if (body.isDone || (isRolling(body) && lengthOf(way.x, way.y) > 0.6)) return true;
        }
        return false;
      });
    const { ways, starts } = start.course;
    return starts
      .filter((cell, index) => ways.lead(cell, "G", "DZ") && !getsAway(from, index))
      .map(
        (cell) =>
          `seed ${seed}, from ${cell} ${JSON.stringify(from.bodies[starts.indexOf(cell)])}\n${rowsOf(start.ground.board).join("\n")}`,
      );
  });
  expect(faults).toEqual([]);
});

test("a run that is saved and resumed, however often, is the same run", () => {
  for (const seed of seeds.slice(0, 12)) {
    const setup = { rulesVersion: 2, board: courseFor(seed) };
    const inputs = randomInputs(seed, 900);
    const recorder = new TickRecorder(inputKinds);
    const moves = inputs.flatMap((input, step) => {
      recorder.record(input === (inputs[step - 1] ?? levelInput) ? [] : [input]);
      return step % (31 + seed) === 0 || step === inputs.length - 1 ? recorder.take() : [];
    });
    const stateOf = ({ bodies, memory, steps, taken, falls }) => ({ bodies, memory, steps, taken, falls });
    const straight = inputs.reduce(toyPhysics.step, rollRules.start(setup));
    // Once on the course that the first run used, and once on a new one.
    expect(stateOf(new MoveLog(rollRules, setup, moves).state)).toEqual(stateOf(straight));
    startToyRun(courseFor(seed + 1));
    const saved = JSON.parse(JSON.stringify({ setup, moves }));
    expect(stateOf(new MoveLog(rollRules, saved.setup, saved.moves).state)).toEqual(stateOf(straight));
  }
});
