import { signal } from "@preact/signals";
import type { Recording } from "../../engine/results/result";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import type { Replay } from "../../ui/game/replay";
import { lookFor } from "./courses";
import { courseName, describeRun, seconds } from "./narration";
import { rollRules, type RollSetup, stepsOf, timeOf } from "./rules/game";
import { degreesOf } from "./rules/tilt-input";
import { stepMs } from "./rules/tuning";
import { RunTracker } from "./run-tracker";
import { RollScene } from "./view/scene";

export function createReplay({ setup, moves }: Recording<RollSetup, RecordedTicks>): Replay {
  const tracker = new RunTracker(rollRules.start(setup));
  const { trace } = tracker;
  const scene = new RollScene(lookFor(setup), { run: tracker.run, place: tracker.run.ball, trace });
  const caption = signal(courseName(setup));
  function* script(): Generator<number> {
    for (const run of stepsOf(tracker.run, moves)) {
      tracker.add(run);
      scene.show({ run, place: run.ball, trace });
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
