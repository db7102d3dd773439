import { parseArgs } from "node:util";
import { describeScore } from "../../cli/tools/match-score";
import { sum } from "../../renderer/engine/rules/lists";
import { Field } from "../../renderer/games/cycles/riders/field";
import { skillOf } from "../../renderer/games/cycles/riders/rivals";
import { outcomeOf, paceOf } from "../../renderer/games/cycles/rules/round";
import { rivals } from "../../renderer/games/cycles/rules/setup";
import { botRound } from "../support/bot-round";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "200" } },
});

function budget(pace) {
  const deadline = performance.now() + 40 / pace;
  return () => performance.now() > deadline;
}

/** What one rider does at each of its cells. */
function watch(seat, tally) {
  let last;
  return (round) => {
    const [me, other] = [round.riders[seat], round.riders[1 - seat]];
    tally.shots += round.events.filter((event) => event.kind === "shot" && event.seat === seat).length;
    tally.pickUps += round.events.filter((event) => event.kind === "pick-up" && event.seat === seat).length;
    if (me.cell === last?.cell) return;
    const field = new Field(round.width, round.height, round.walls);
    tally.cells++;
    tally.byWall += Number(field.exits(me.cell) < 3);
    tally.near += Number(field.distance(me.cell, other.cell) <= 8);
    tally.turns += Number(last !== undefined && me.heading !== last.heading);
    tally.boosted += Number(paceOf(me) > 1);
    last = me;
  };
}

for (const rival of positionals.length > 0 ? positionals : rivals) {
  // The first has nobody below, and so shows its style against the second.
  const other = rivals[rivals.indexOf(rival) - 1] ?? rivals[1];
  const tally = { cells: 0, byWall: 0, near: 0, turns: 0, boosted: 0, shots: 0, pickUps: 0 };
  const points = Array.from({ length: Number(values.rounds) }, (_, index) => {
    const [seat, pair] = [index % 2, [rival, other].map(skillOf)];
    const outcome = outcomeOf(
      botRound(
        seat ? pair.toReversed() : pair,
        `career ${index >> 1}`,
        budget,
        { size: "small" },
        watch(seat, tally),
      ),
    );
    return outcome === "draw" ? 0.5 : Number(outcome === seat);
  });
  const share = (name) => `${Math.round((100 * tally[name]) / tally.cells)} %`;
  const each = (name) => (tally[name] / sum(points.map(() => 1))).toFixed(1);
  console.log(
    `${rival} against ${other}: ${describeScore(points)}; by a wall ${share("byWall")}, near the rival ${share("near")}, turning ${share("turns")}, boosting ${share("boosted")}; ${each("shots")} shots and ${each("pickUps")} pick-ups a round`,
  );
}
