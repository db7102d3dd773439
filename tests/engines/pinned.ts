import { play, start } from "../../renderer/games/cycles/rules/match";
import { courseSetup } from "../../renderer/games/roll/courses";
import { rollRules, stepsOf } from "../../renderer/games/roll/rules/game";
import { boardOf } from "../../renderer/levels/board/board";
import released from "../fixtures/roll-released.json";
import toys from "../fixtures/roll-toys.json";
import attempts from "../fixtures/version-2-household/saves/p1.cycles-games.json";
import replays from "../fixtures/version-2-household/saves/p1.cycles-replays.json";
import { randomInputs } from "../support/toy-courses";

// Runs in each browser, and sends back how the pinned games end there.

async function digestOf(text) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(bytes.slice(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function underRules1(id) {
  const setup = courseSetup(id);
  let [run, text] = [rollRules.start(setup), setup.board.tiles];
  for (const input of randomInputs(id, 3000)) {
    run = run.physics.step(run, input);
    const { ball, steps, falls, taken, isFinished } = run;
    text += [ball.x, ball.y, ball.velocity.x, ball.velocity.y, steps, falls, taken, isFinished].join();
  }
  return digestOf(text);
}

function underRules2({ moves }) {
  const run = [...stepsOf(rollRules.start({ rulesVersion: 2, board: boardOf(toys.rows) }), moves)].at(-1);
  const bodies = run.bodies.map(({ x, y, velocity, isDone }) => [x, y, velocity.x, velocity.y, isDone]);
  return { steps: run.steps, falls: run.falls, taken: run.taken, memory: [...run.memory], bodies };
}

const matches = [...attempts.data, ...Object.values(replays.data).flatMap(Object.values)];

void Promise.all(Object.keys(released).map(underRules1)).then(async (rules1) => {
  const rules2 = Object.values(toys.runs).map(underRules2);
  const cycles = await Promise.all(
    matches.map(({ setup, moves }) => digestOf(JSON.stringify(moves.reduce(play, start(setup))))),
  );
  await fetch("/endings", { method: "POST", body: JSON.stringify({ rules1, rules2, cycles }) });
});
