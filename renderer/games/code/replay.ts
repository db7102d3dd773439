import { signal } from "@preact/signals";
import type { Recording } from "../../engine/game-saves";
import { MoveLog } from "../../engine/move-log";
import type { Replay } from "../../ui/game/replay";
import type { CodeSetup } from "./rules/game";
import { statusOf } from "./narration";
import { codeRules } from "./session";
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
