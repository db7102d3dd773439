import { directionOf, stepX, stepY } from "../../../renderer/engine/rules/direction";
import { range, sum } from "../../../renderer/engine/rules/lists";
import { TiltGestures } from "../../../renderer/input/tilt/gestures";
import { chances, sensing, sensors, smooth } from "../../support/movements";

const rates = [10, 15, 20, 30, 45, 60];

function ours(first) {
  const gestures = new TiltGestures(first, 0, 5);
  return (reading, nowMs) =>
    reading ? gestures.read(reading, nowMs) : nowMs % 12 === 0 ? gestures.advance(nowMs) : undefined;
}

/** The original's rule: a change of 5° between readings 500 ms apart. */
function original(first) {
  let [before, latest] = [first, first];
  return (reading, nowMs) => {
    latest = reading ?? latest;
    if (nowMs % 500 !== 0) return undefined;
    const [x, y] = [latest.right - before.right, latest.down - before.down];
    before = latest;
    return Math.max(Math.abs(x), Math.abs(y)) >= 5 ? directionOf(x, y) : undefined;
  };
}

/** A hand that holds one pose, with both rules watching it. `glide` returns what each rule made of a movement. */
function hand({ between, normal }, sensor) {
  const tremor = () => 0.7 * normal();
  const report = sensing(sensor);
  const [pose, driftAngle] = [between(0, 70), between(0, 2 * Math.PI)];
  let [nowMs, degrees] = [0, 0];
  const sense = (direction) => {
    const drift = (3 * nowMs) / 60_000;
    const down = pose + drift * Math.sin(driftAngle) + degrees * stepY[direction] + tremor();
    // Past upright the angle folds back.
    return {
      right: drift * Math.cos(driftAngle) + degrees * stepX[direction] + tremor(),
      down: Math.min(down, 180 - down),
    };
  };
  const first = report(sense(0), 0);
  const rules = [ours(first), original(first)];
  return (direction, legs) => {
    const moves = [[], []];
    let crossedMs;
    for (const [durationMs, target] of legs) {
      const from = degrees;
      for (let ms = 1; ms <= durationMs; ms++) {
        degrees = from + (target - from) * smooth(ms / durationMs);
        if (degrees >= 5) crossedMs ??= nowMs;
        const reading = report(sense(direction), ++nowMs);
        rules.forEach((rule, index) => {
          const move = rule(reading, nowMs);
          if (move !== undefined) moves[index].push({ move, atMs: nowMs });
        });
      }
    }
    return moves.map((made) => ({
      count: made.length,
      isRight: made.length === 1 && made[0].move === direction,
      delayMs: made[0]?.atMs - crossedMs,
    }));
  };
}

/** Ten gestures each by a hundred hands. */
function gesturesOn(chance, sensorFor) {
  const { between, below } = chance;
  return range(100).flatMap((session) => {
    const sensor = sensorFor(session);
    const glide = hand(chance, sensor);
    return range(10).map(() => {
      const size = between(8, 25);
      const legs = [
        [between(500, 1200), 0],
        [between(150, 400), size],
        [between(150, 600), size],
        [between(150, 400), -between(0, 3)],
        [between(150, 400), 0],
        [300, 0],
      ];
      return { ...sensor, results: glide(below(4), legs) };
    });
  });
}

const delaysOf = (results) =>
  results
    .filter(({ isRight }) => isRight)
    .map(({ delayMs }) => delayMs)
    .sort((a, b) => a - b);

/** How well tips become moves, while tilt steers. */
export function measureMoves(seed) {
  const chance = chances(seed);
  const fine = rates.map((hertz) => ({ hertz, step: 0.1 }));
  const rest = (sensor) => hand(chance, sensor)(0, [[600_000, 0]]);
  const trials = gesturesOn(chance, (session) => fine[session % fine.length]);
  const resting = fine.map(rest);
  console.log("Moves, at 10 to 60 Hz");
  console.table(
    ["Tiltcade", "Original rule"].map((rule, index) => {
      const fast = trials.filter(({ hertz }) => hertz >= 30).map(({ results }) => results[index]);
      const delays = delaysOf(fast);
      return {
        rule,
        "exactly right, %": trials.filter(({ results }) => results[index].isRight).length / 10,
        "and within 100 ms at 30 Hz or more, %": +(
          (100 * delays.filter((ms) => ms <= 100).length) /
          fast.length
        ).toFixed(1),
        "median delay, ms": delays[delays.length >> 1],
        "moves in 6 × 10 min of rest": sum(resting.map((results) => results[index].count)),
      };
    }),
  );
  console.log("Moves, by sensor");
  console.table(
    Object.entries(sensors).map(([name, sensor]) => {
      const delays = delaysOf(gesturesOn(chance, () => sensor).map(({ results }) => results[0]));
      return {
        sensor: name,
        "exactly right, %": delays.length / 10,
        "median delay, ms": delays[delays.length >> 1],
        "moves in 10 min of rest": rest(sensor)[0].count,
      };
    }),
  );
}
