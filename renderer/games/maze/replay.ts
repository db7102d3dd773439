import { signal } from "@preact/signals";
import type { Recording } from "../../engine/results/result";
import type { Direction } from "../../engine/rules/direction";
import { MoveLog } from "../../engine/rules/move-log";
import type { Replay } from "../../ui/game/replay";
import { levelName } from "./names";
import { statusOf } from "./narration";
import { mazeRules, type MazeState } from "./rules/game";
import type { MazeSetup } from "./rules/setup";
import { MazeScene } from "./view/scene";

export function createReplay({ setup, moves }: Recording<MazeSetup, Direction>): Replay {
  const log = new MoveLog<MazeSetup, MazeState, Direction>(mazeRules, setup);
  const scene = new MazeScene(setup, log.states);
  const caption = signal(levelName(setup));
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
