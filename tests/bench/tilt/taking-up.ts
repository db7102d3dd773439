import { range } from "../../../renderer/engine/rules/lists";
import { ClearTip, FirstTip } from "../../../renderer/input/tilt/tip-watchers";
import {
  chances,
  meantTip,
  onALap,
  pickingUp,
  pressingKeys,
  puttingDown,
  sensors,
  tipIn,
} from "../../support/movements";

const inTheMaze = (first, nowMs) => new ClearTip(first, nowMs);
const inRoll = (first, nowMs) => new FirstTip(first, nowMs, 3.5);

/** How often a movement makes tilt steer. */
export function measureTakingUp(seed) {
  const chance = chances(seed);
  const count = (trials, trial) => range(trials).filter(trial).length;
  const rows = (watcherFor, more) =>
    Object.entries(sensors).map(([name, sensor]) => {
      const percent = (movement) => count(200, () => tipIn(movement(chance), chance, sensor, watcherFor)) / 2;
      return {
        sensor: name,
        "meant tips, %": percent(meantTip),
        "picking up, %": percent(pickingUp),
        "putting down, %": percent(puttingDown),
        ...more(sensor),
      };
    });
  console.log("What turns tilt on in the maze, or takes it back from keys in any game");
  console.table(
    rows(inTheMaze, (sensor) => ({
      "of 10 laps with 10 min of keys": count(10, () =>
        tipIn(onALap(chance, 600_000), chance, sensor, inTheMaze, pressingKeys(chance)),
      ),
    })),
  );
  console.log("What starts a run of Roll");
  console.table(
    rows(inRoll, (sensor) => ({
      "10 s on a lap before the first key, %":
        count(200, () => tipIn(onALap(chance, 10_000), chance, sensor, inRoll)) / 2,
    })),
  );
}
