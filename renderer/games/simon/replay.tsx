import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Recording } from "../../engine/results/result";
import { MoveLog } from "../../engine/rules/move-log";
import type { Replay } from "../../ui/game/replay";
import { statusOf } from "./narration";
import type { Step } from "./rules/challenges";
import { type SimonMove, simonRules, type SimonSetup } from "./rules/game";
import { flashSpacingMs } from "./rules/modes";
import { playbackOf } from "./rules/timing";
import { Readout } from "./screens/face";
import { SimonScene } from "./view/scene";
import { sounds } from "./view/sounds";

export function createReplay({ setup, moves }: Recording<SimonSetup, SimonMove>): Replay {
  const log = new MoveLog(simonRules, setup);
  const scene = new SimonScene(setup.mode, log.state.layout);
  const state = signal(log.state);
  function* light(step: Step): Generator<number> {
    // However fast the replay runs, it flashes no more than three times a second.
    const stepMs = Math.max(2 * flashSpacingMs, flashSpacingMs * scene.timeScale);
    for (const pad of step.pads) scene.setLit(pad, true, step.isCrossed);
    sounds.tones([{ ...step, atMs: 0, forMs: (stepMs * 0.6) / scene.timeScale }], setup.mode);
    yield stepMs * 0.6;
    for (const pad of step.pads) scene.setLit(pad, false);
    yield stepMs * 0.4;
  }
  function* script(): Generator<number> {
    for (const move of moves) {
      if (move === "shown") for (const step of playbackOf(log.state)) yield* light(step);
      if (typeof move === "number") yield* light({ pads: [move] });
      log.play(move);
      state.value = log.state;
      scene.arrange(log.state.layout);
      scene.showProgress(log.state.sequence.length - 1);
      if (log.state.missed !== undefined) sounds.mistake();
      if (log.state.phase !== "turn" || move === "shown") yield 600;
    }
  }
  const Overlay = (): JSX.Element => (
    <div class="tap-anywhere">
      <div class="face">
        <Readout state={state.value} />
      </div>
    </div>
  );
  return { scene, caption: computed(() => statusOf(state.value)), script: script(), Overlay };
}
