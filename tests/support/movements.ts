import { stepX, stepY } from "../../renderer/engine/rules/direction";
import { Random } from "../../renderer/engine/rules/random";

// How people move a device, and what its sensor makes of that. A movement is a list of legs:
// [durationMs, right, down], each a glide to that pose in degrees. The first is the pose it starts in.

export const sensors = {
  "60 Hz": { hertz: 60, step: 0.1 },
  "10 Hz": { hertz: 10, step: 0.1 },
  "3 Hz": { hertz: 3, step: 0.1 },
  "steps of 2.9°": { hertz: 60, step: 2.9 },
  "steps of 5.7°": { hertz: 60, step: 5.7 },
};

/** Returns a function that is told the true tilt as time passes, and gives a reading when the sensor has a new one. */
export function sensing({ hertz, step }) {
  let [last, dueMs] = [undefined, 0];
  return (tilt, nowMs) => {
    if (nowMs < dueMs) return undefined;
    dueMs += 1000 / hertz;
    // A sensor says nothing until it has moved by a whole step.
    const change = last ? Math.max(Math.abs(tilt.right - last.right), Math.abs(tilt.down - last.down)) : step;
    return change >= step ? (last = tilt) : undefined;
  };
}

export const smooth = (share) => share ** 3 * (10 - 15 * share + 6 * share ** 2);

export function chances(seed) {
  const random = new Random(seed);
  return {
    below: (count) => random.below(count),
    between: (low, high) => low + random.fraction() * (high - low),
    normal: () => Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction()),
  };
}

/** The pose every 4 ms, with a tremor of this RMS that wanders over 100 ms. */
export function* poses(legs, { normal }, tremor) {
  const kept = Math.exp(-4 / 100);
  let [nowMs, from, shake] = [0, legs[0].slice(1), [0, 0]];
  for (const [durationMs, ...to] of legs) {
    for (let ms = 4; ms <= durationMs; ms += 4) {
      shake = shake.map((each) => each * kept + normal() * tremor * Math.sqrt(1 - kept * kept));
      const [right, down] = to.map(
        (end, axis) => from[axis] + (end - from[axis]) * smooth(ms / durationMs) + shake[axis],
      );
      // Past upright the angle folds back.
      yield { tilt: { right, down: Math.min(down, 180 - down) }, nowMs: (nowMs += 4) };
    }
    from = to;
  }
}

/** A tip of 13 to 22° that is meant, and levelled out again. */
export function meantTip({ between, below }) {
  const [grip, way, size] = [between(15, 50), below(4), between(13, 22)];
  const tipped = [stepX[way] * size, grip + stepY[way] * size];
  return [
    [1500, 0, grip],
    [between(200, 500), ...tipped],
    [between(200, 700), ...tipped],
    [between(200, 500), 0, grip],
    [1500, 0, grip],
  ];
}

/** Off a table by one edge, which swings it sideways on the way. */
export function pickingUp({ between }) {
  const [grip, swing, durationMs] = [[between(-3, 3), between(30, 55)], between(-15, 15), between(700, 1800)];
  return [
    [1500, 0, 0],
    [durationMs / 2, swing, grip[1] * between(0.3, 0.7)],
    [durationMs / 2, ...grip],
    [2500, ...grip],
  ];
}

export function puttingDown({ between }) {
  const [grip, swing, durationMs] = [[between(-3, 3), between(30, 55)], between(-8, 8), between(700, 1800)];
  return [
    [1500, ...grip],
    [durationMs / 2, swing, grip[1] * between(0.3, 0.7)],
    [durationMs / 2, 0, 0],
    [2500, 0, 0],
  ];
}

/** A laptop's screen, which knees rock by up to 3°. About twice a minute they shift it by up to 8°. */
export function onALap({ between, below }, durationMs) {
  const hinge = between(62, 85);
  const legs = [[1000, 0, hinge]];
  let seat = [0, hinge];
  for (let ms = 1000; ms < durationMs; ms += legs.at(-1)[0]) {
    if (below(35) === 0) seat = [between(-4, 4), hinge + between(-4, 4)];
    legs.push([between(250, 1500), seat[0] + between(-3, 3), seat[1] + between(-3, 3)]);
  }
  return legs;
}

/**
 * The first tip that a watcher sees in a movement, if any.
 * `watcherFor` gets the first reading and its time, and `onTick` the watcher and the time.
 */
export function tipIn(legs, chance, sensor, watcherFor, onTick?) {
  const sense = sensing(sensor);
  let watcher;
  for (const { tilt, nowMs } of poses(legs, chance, 0.4)) {
    const reading = sense(tilt, nowMs);
    watcher ??= watcherFor(reading, nowMs);
    onTick?.(watcher, nowMs);
    const tip = reading ? watcher.read(reading, nowMs) : nowMs % 16 === 0 && watcher.advance(nowMs);
    if (tip) return tip;
  }
  return undefined;
}

/** For `onTick`: a key every few tenths of a second, with thoughts of up to 20 s between. */
export function pressingKeys({ between, below }) {
  let dueMs = 0;
  return (watcher, nowMs) => {
    if (nowMs < dueMs) return;
    watcher.noteHand(nowMs);
    dueMs = nowMs + (below(5) === 0 ? between(2000, 20_000) : between(200, 900));
  };
}
