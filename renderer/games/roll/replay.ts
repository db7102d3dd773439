import { signal } from "@preact/signals";
import type { Recording } from "../../engine/results/result";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import type { Replay } from "../../ui/game/replay";
import { lookFor } from "./courses";
import { courseName, describeRun, seconds } from "./narration";
import { rollRules, type RollSetup, stepsOf, timeOf } from "./rules/game";
import { degreesOf } from "./rules/tilt-input";
import { stepMs } from "./rules/tuning";
import { momentOf } from "./view/moving/frame";
import { RollScene } from "./view/scene";

export function createReplay({ setup, moves }: Recording<RollSetup, RecordedTicks>): Replay {
  const scene = new RollScene(setup, lookFor(setup));
  const caption = signal(courseName(setup));
  function* script(): Generator<number> {
    for (const run of stepsOf(rollRules.start(setup), moves)) {
      scene.show(momentOf(run));
      scene.lean(scene.view.toScreen(degreesOf(run.input)));
      scene.react(run);
      if (run.isFinished) caption.value = describeRun(run, undefined);
      else if (run.steps % 12 === 0) caption.value = seconds(timeOf(run), 1);
      yield stepMs;
    }
    yield 900;
  }
  return { scene, caption, script: script() };
}
