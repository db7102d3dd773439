import { parseArgs } from "node:util";
import { describeScore } from "../../cli/tools/match-score";
import { skills } from "../../renderer/games/cycles/riders/skills";
import { byTerritory } from "../../renderer/games/cycles/riders/steering";
import { outcomeOf } from "../../renderer/games/cycles/rules/round";
import { botRound } from "../support/bot-round";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "100" },
    ms: { type: "string", default: "40" },
    seed: { type: "string", default: "ladder" },
  },
});
const pairs =
  positionals.length > 0 ? positionals : ["medium:easy", "hard:medium", "expert:hard", "expert:plain"];

/** The yardstick for Expert: Hard's plain territory search with all the time, and no lapses. */
const plain = { ...skills.hard, steering: byTerritory(30), combat: { aim: 1, wariness: 1 }, alertness: 1 };

function budget(pace) {
  const deadline = performance.now() + Number(values.ms) / pace;
  return () => performance.now() > deadline;
}

for (const pair of pairs) {
  const riders = pair.split(":").map((name) => (name === "plain" ? plain : skills[name]));
  const points = [];
  let ticks = 0;
  for (let index = 0; index < Number(values.rounds); index++) {
    const seat = index % 2;
    const round = botRound(seat ? riders.toReversed() : riders, `${values.seed} ${index >> 1}`, budget);
    points.push(outcomeOf(round) === "draw" ? 0.5 : Number(outcomeOf(round) === seat));
    ticks += round.tick;
  }
  console.log(
    `${pair.replace(":", " against ")}: ${describeScore(points)}; a round lasts ${(ticks / points.length / 50).toFixed(0)} s`,
  );
}
