import { range, sum } from "../../renderer/engine/rules/lists";
import { Random } from "../../renderer/engine/rules/random";
import { makeRiddle, riddleLevels } from "../../renderer/games/code/rules/riddle";
import { anyFitting, bestKnown, runHeist } from "../support/heist";

const runs = 200;
console.table(
  Object.entries({ "any code that fits": anyFitting, "best guesses": bestKnown }).map(
    ([guesses, guesser]) => {
      const vaults = range(runs)
        .map((seed) => runHeist(`bench ${seed}`, guesser, new Random(`hand ${seed}`)).vaults)
        .sort((a, b) => a - b);
      const mean = sum(vaults) / runs;
      const error = Math.sqrt(sum(vaults.map((each) => (each - mean) ** 2))) / runs;
      return {
        guesses,
        vaults: `${mean.toFixed(1)} ± ${error.toFixed(1)}`,
        fewest: vaults[0],
        most: vaults.at(-1),
      };
    },
  ),
);
console.table(
  riddleLevels.map((level) => {
    const times = range(200)
      .map((seed) => {
        const startMs = performance.now();
        makeRiddle(`bench ${seed}`, level);
        return performance.now() - startMs;
      })
      .sort((a, b) => a - b);
    return {
      level,
      "median, ms": Math.round(times[99]),
      "95th percentile, ms": Math.round(times[189]),
      "worst, ms": Math.round(times[199]),
    };
  }),
);
