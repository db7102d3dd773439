import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Recording } from "../../engine/results/result";
import { MoveLog } from "../../engine/rules/move-log";
import type { Replay } from "../../ui/game/replay";
import { statusOf } from "./narration";
import { codeRules, type CodeSetup, isOpen } from "./rules/game";
import { Notepad } from "./screens/door-notes";
import { Clues } from "./screens/history";
import { CodeScene } from "./view/scene";

export function createReplay({ setup, moves }: Recording<CodeSetup, string>): Replay {
  const log = new MoveLog(codeRules, setup);
  const scene = new CodeScene(log.state);
  const state = signal(log.state);

  function* script(): Generator<number> {
    for (const move of moves) {
      const isGuess = /\d/.test(move);
      for (let typed = 1; isGuess && typed <= move.length; typed++) {
        scene.showEntry(move.slice(0, typed));
        yield 220;
      }
      log.play(move);
      state.value = log.state;
      if (isGuess) scene.reveal(log.state);
      if (move === "on") scene.moveOn(log.state);
      yield isOpen(log.state) ? 3600 : isGuess ? 1900 : 600;
    }
  }

  const Overlay = (): JSX.Element | null =>
    state.value.riddle ? (
      <>
        <div class="replay-rows">
          <Clues state={state.value} />
        </div>
        {state.value.outcome === "playing" && <Notepad riddle={state.value.riddle} />}
      </>
    ) : null;
  return { scene, caption: computed(() => statusOf(state.value)), script: script(), Overlay };
}
