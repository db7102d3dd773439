import { directionOf, stepX, stepY } from "../../renderer/engine/rules/direction";
import { Random } from "../../renderer/engine/rules/random";
import { TiltGestures } from "../../renderer/input/tilt/gestures";

const random = new Random(process.argv[2] ?? "hands");
const between = (low, high) => low + random.fraction() * (high - low);
const tremor = () =>
  0.7 * Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
const smooth = (share) => share ** 3 * (10 - 15 * share + 6 * share ** 2);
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
function hand(hertz) {
  const [pose, driftAngle] = [between(0, 70), between(0, 2 * Math.PI)];
  let [nowMs, nextReadingMs, degrees] = [0, 0, 0];
  const sense = (direction) => {
    const drift = (3 * nowMs) / 60_000;
    const down = pose + drift * Math.sin(driftAngle) + degrees * stepY[direction] + tremor();
    // Past upright the angle folds back.
    return {
      right: drift * Math.cos(driftAngle) + degrees * stepX[direction] + tremor(),
      down: Math.min(down, 180 - down),
    };
  };
  const first = sense(0);
  const rules = [ours(first), original(first)];
  return (direction, legs) => {
    const moves = [[], []];
    let crossedMs;
    for (const [durationMs, target] of legs) {
      const from = degrees;
      for (let ms = 1; ms <= durationMs; ms++) {
        degrees = from + (target - from) * smooth(ms / durationMs);
        if (degrees >= 5) crossedMs ??= nowMs;
        const reading = ++nowMs >= nextReadingMs ? sense(direction) : undefined;
        if (reading) nextReadingMs += 1000 / hertz;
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

const trials = [];
for (let session = 0; session < 100; session++) {
  const hertz = rates[session % rates.length];
  const glide = hand(hertz);
  for (let gesture = 0; gesture < 10; gesture++) {
    const size = between(8, 25);
    const legs = [
      [between(500, 1200), 0],
      [between(150, 400), size],
      [between(150, 600), size],
      [between(150, 400), -between(0, 3)],
      [between(150, 400), 0],
      [300, 0],
    ];
    trials.push({ hertz, results: glide(random.below(4), legs) });
  }
}
const resting = rates.map((hertz) => hand(hertz)(0, [[600_000, 0]]));

const rows = ["Tiltcade", "Original rule"].map((rule, index) => {
  const fast = trials.filter(({ hertz }) => hertz >= 30).map(({ results }) => results[index]);
  const delays = fast
    .filter(({ isRight }) => isRight)
    .map(({ delayMs }) => delayMs)
    .sort((a, b) => a - b);
  return {
    rule,
    "exactly right, %": trials.filter(({ results }) => results[index].isRight).length / 10,
    "and within 100 ms at 30 Hz or more, %": +(
      (100 * delays.filter((ms) => ms <= 100).length) /
      fast.length
    ).toFixed(1),
    "median delay, ms": delays[delays.length >> 1],
    "moves in 6 × 10 min of rest": resting.reduce((all, results) => all + results[index].count, 0),
  };
});
console.table(rows);
