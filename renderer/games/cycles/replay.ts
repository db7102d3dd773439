import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import type { Recording } from "../../engine/results/result";
import type { Stretch } from "../../engine/tick-recorder";
import type { Replay } from "../../ui/game/replay";
import { describeRound } from "./narration";
import { start, ticksOf, withRound } from "./rules/match";
import { outcomeOf, tickMs } from "./rules/round";
import type { CyclesSetup } from "./rules/setup";
import { CyclesScene } from "./view/scene";

export function createReplay({ setup, moves }: Recording<CyclesSetup, Stretch>): Replay {
  let match = start(setup);
  const scene = new CyclesScene(match.round);
  const caption = signal(i18n.t("Round {round}", { round: 1 }));
  function* script(): Generator<number> {
    for (const stretch of moves) {
      let { round } = match;
      caption.value = i18n.t("Round {round}", { round: match.roundNumber + 1 });
      for (round of ticksOf(match.round, stretch)) {
        scene.show(round);
        for (const share of [0, 0.25, 0.5, 0.75]) {
          scene.glide(share);
          yield tickMs / 4;
        }
      }
      match = withRound(match, round);
      const outcome = outcomeOf(round);
      if (outcome === undefined) continue;
      caption.value = describeRound(outcome, match);
      yield 1500;
    }
  }
  return { scene, caption, script: script() };
}
