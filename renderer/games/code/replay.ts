import { signal } from "@preact/signals";
import { MoveLog } from "../../engine/move-log";
import type { Recording } from "../../engine/results/result";
import type { Replay } from "../../ui/game/replay";
import { statusOf } from "./narration";
import { codeRules, type CodeSetup } from "./rules/game";
import { CodeScene } from "./view/scene";

export function createReplay({ setup, moves }: Recording<CodeSetup, string>): Replay {
  const log = new MoveLog(codeRules, setup);
  const scene = new CodeScene(log.state);
  const caption = signal(statusOf(log.state));
  function* script(): Generator<number> {
    for (const guess of moves) {
      for (let typed = 1; typed <= guess.length; typed++) {
        scene.showEntry(guess.slice(0, typed));
        yield 220;
      }
      if (log.play(guess)) scene.reveal(log.state);
      caption.value = statusOf(log.state);
      yield 1900;
    }
  }
  return { scene, caption, script: script() };
}
