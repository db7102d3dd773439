import { range } from "../../renderer/engine/rules/lists";
import { appraise } from "../../renderer/games/maze/rules/appraisal";
import { difficulties, generate } from "../../renderer/games/maze/rules/generator";
import { Puzzle } from "../../renderer/games/maze/rules/puzzle";
import { looseKinds } from "../../renderer/games/maze/rules/setup";
import { generateLoose } from "../../renderer/games/maze/rules/small-generator";
import { crowdedLevel, hugeLevel } from "../support/files";
import { readLevel } from "../support/level-files";

function timed(work) {
  const startMs = performance.now();
  return { result: work(), ms: performance.now() - startMs };
}

console.table(
  Object.keys(difficulties).map((difficulty) => {
    const runs = range(200)
      .map((seed) => timed(() => generate(`bench ${seed}`, difficulty)))
      .sort((a, b) => a.ms - b.ms);
    const wrapping = runs.filter(({ result }) => appraise(result.board).wraps).length;
    return {
      difficulty,
      "median, ms": Math.round(runs[99].ms),
      "95th percentile, ms": Math.round(runs[189].ms),
      "worst, ms": Math.round(runs[199].ms),
      "need the wrap-around, %": wrapping / 2,
    };
  }),
);
console.table(
  looseKinds.flatMap((kind) =>
    Object.keys(difficulties).map((difficulty) => {
      const times = range(100)
        .map((seed) => timed(() => generateLoose(`bench ${seed}`, kind, difficulty)).ms)
        .sort((a, b) => a - b);
      return {
        kind,
        difficulty,
        "median, ms": Math.round(times[49]),
        "95th percentile, ms": Math.round(times[94]),
      };
    }),
  ),
);
const crowded = timed(() => new Puzzle(readLevel(crowdedLevel).board).solve());
console.log(
  `A 64×64 level with four loose things: ${crowded.result} in ${Math.round(crowded.ms)} ms, with the process at ${Math.round(process.resourceUsage().maxRSS / 1024)} MB at most`,
);
const { result, ms } = timed(() => appraise(readLevel(hugeLevel).board));
console.log(`A 64×64 level of mud with four keys: par ${result.par} in ${Math.round(ms)} ms`);
