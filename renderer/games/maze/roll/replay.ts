import { signal } from "@preact/signals";
import type { Recording } from "../../../engine/results/result";
import type { Stretch } from "../../../engine/tick-recorder";
import type { Replay } from "../../../ui/game/replay";
import { lookFor } from "./courses";
import { Follower } from "./follower";
import { courseName, describeRun, seconds } from "./narration";
import { rollRules, type RollSetup, stepsOf, timeOf } from "./rules/game";
import { degreesOf } from "./rules/tilt-input";
import { stepMs } from "./rules/tuning";
import { RollScene } from "./view/scene";

export function createReplay({ setup, moves }: Recording<RollSetup, Stretch>): Replay {
  const follower = new Follower(rollRules.start(setup));
  const { trace } = follower;
  const scene = new RollScene(lookFor(setup), { run: follower.run, place: follower.run.ball, trace });
  const caption = signal(courseName(setup));
  function* script(): Generator<number> {
    for (const run of stepsOf(follower.run, moves)) {
      follower.add(run);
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
