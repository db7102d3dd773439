import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { steering } from "../../renderer/games/roll/rules/autopilot";
import { rollRules } from "../../renderer/games/roll/rules/game";
import { planItinerary } from "../../renderer/games/roll/rules/itinerary";
import { inputOf, levelInput, limited } from "../../renderer/games/roll/rules/tilt-input";
import { steepestSlope } from "../../renderer/games/roll/rules/toybox/tuning";
import { stepsPerSecond } from "../../renderer/games/roll/rules/tuning";
import { careful } from "./hand";
import { expect } from "./page";

/** The clock shows tenths, and a tilt takes about this long to arrive. */
const lateSteps = 12;

/**
 * Steers whichever course is on screen to its flag, in a wide window. The ball's place comes from the run's save,
 * which is written every few seconds, and in between from the rules and the tilts given since.
 */
export async function driveToTheFlag(page, savesFolder, tip) {
  const saved = () => {
    const file = readdirSync(savesFolder).find((name) => name.endsWith(".roll-games.json"));
    return JSON.parse(readFileSync(join(savesFolder, file), "utf8")).data.at(-1);
  };
  await expect(() => saved()).toPass();
  let known = { run: rollRules.start(saved().setup), moveCount: 0 };
  const tiltFor = steering(planItinerary(known.run.ground, 4, false), careful);
  const given = [];
  const inputAt = (step) => given.findLast(({ from }) => from <= step)?.input ?? levelInput;

  while (!known.run.isFinished) {
    const { moves } = saved();
    known = { run: moves.slice(known.moveCount).reduce(rollRules.play, known.run), moveCount: moves.length };
    const clock = await page.evaluate(() => document.querySelector(".roll-gauges strong")?.textContent ?? 0);
    const now = Number(clock) > 0 ? Math.round(Number(clock) * stepsPerSecond) + lateSteps : 0;
    let { run } = known;
    for (let step = run.steps; step < now && !run.isFinished; step++)
      run = run.physics.step(run, inputAt(step));
    // If the reckoning has reached the flag before the ball, the last tilt stays.
    if (!run.isFinished) {
      // The steering knows only flat ground, and would stall on a hill.
      const [flat, slope] = [tiltFor(run), run.course.heights.slopeAt(run.ball)];
      const tilt = limited(
        { x: flat.x - slope.x * steepestSlope, y: flat.y - slope.y * steepestSlope },
        careful.steepest,
      );
      given.push({ from: now, input: inputOf(tilt) });
      await tip(tilt.x, tilt.y);
    }
    await page.waitForTimeout(50);
  }
}
