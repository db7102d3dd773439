import { Random } from "../../renderer/engine/rules/random";
import { steering } from "../../renderer/games/roll/rules/autopilot";
import { Ground } from "../../renderer/games/roll/rules/ground";
import { planItinerary } from "../../renderer/games/roll/rules/itinerary";
import { startRun, step } from "../../renderer/games/roll/rules/run";
import { inputOf, stepsPerInput } from "../../renderer/games/roll/rules/tilt-input";
import { stepMs } from "../../renderer/games/roll/rules/tuning";
import { sensing } from "./movements";

export const hands = { steady: { lateMs: 200, tremor: 0.5 }, shaky: { lateMs: 300, tremor: 1.2 } };

export const careful = { cruise: 4, cornering: 1.6, braking: 2, nerve: 0.55, gain: 2.6, steepest: 12 };

/**
 * A simulated hand on one course. It takes the safe way, sees the ball late, and allows for that by the velocity
 * that it saw. Its tremor has this RMS on each axis and wanders over 150 ms. It gives up after three minutes.
 * The game sees it through the sensor.
 */
export function handOn(board, { lateMs, tremor }, sensor = { hertz: 60, step: 0 }) {
  const ground = new Ground(board);
  const tiltFor = steering(planItinerary(ground, 4, false), careful);
  const kept = Math.exp((-stepMs * stepsPerInput) / 150);
  return (seed) => {
    const random = new Random(seed);
    const jolt = () => (random.fraction() - 0.5) * Math.sqrt(12 * (1 - kept * kept)) * tremor;
    const runs = [startRun(ground)];
    const sense = sensing(sensor);
    let [x, y, input] = [0, 0, 0];
    while (runs.length * stepMs < 180_000 && !runs.at(-1).isFinished) {
      if (runs.length % stepsPerInput === 1) {
        const seen = runs.at(-Math.round(lateMs / stepMs) - 1) ?? runs[0];
        const { ball } = seen;
        const ahead = (axis) => ball[axis] + (ball.velocity[axis] * lateMs) / 1000;
        const tilt = seen.fallLeft
          ? { x: 0, y: 0 }
          : tiltFor(seen, { ...ball, x: ahead("x"), y: ahead("y") });
        [x, y] = [x * kept + jolt(), y * kept + jolt()];
        const reading = sense({ right: tilt.x + x, down: tilt.y + y }, runs.length * stepMs);
        if (reading) input = inputOf({ x: reading.right, y: reading.down });
      }
      runs.push(step(runs.at(-1), input));
    }
    return runs.at(-1);
  };
}
