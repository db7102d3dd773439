import { signal } from "@preact/signals";
import type { Direction } from "../../engine/direction";
import type { Recording } from "../../engine/game-saves";
import { MoveLog } from "../../engine/move-log";
import type { Replay } from "../../ui/game/replay";
import { statusOf } from "./narration";
import type { MazeSetup } from "./rules/setup";
import { mazeRules } from "./session";
import { MazeScene } from "./view/scene";

export function createReplay({ setup, moves }: Recording<MazeSetup, Direction>): Replay {
  const log = new MoveLog(mazeRules, setup);
  const scene = new MazeScene(setup, log.states);
  const caption = signal(setup.name);
  function* script(): Generator<number> {
    for (const move of moves) {
      if (log.play(move)) scene.slide();
      while (scene.isSliding) yield 20;
      caption.value = statusOf(log.state, "");
      yield 300;
    }
  }
  return { scene, caption, script: script() };
}
