import { range } from "../../renderer/engine/lists";
import { appraise } from "../../renderer/games/maze/rules/appraisal";
import { difficulties, generate } from "../../renderer/games/maze/rules/generator";
import { readLevel } from "../../renderer/games/maze/rules/level-file";
import { hugeLevel } from "../support/files";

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
const { result, ms } = timed(() => appraise(readLevel(hugeLevel).board));
console.log(`A 64×64 level of mud with four keys: par ${result.par} in ${Math.round(ms)} ms`);
