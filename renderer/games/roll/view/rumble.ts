import { drone } from "../../../engine/sound/audio";
import { tile } from "../../../levels/board/board";
import type { Run } from "../rules/run";
import { isRolling, speedOf } from "../rules/toybox/body";
import { isPit, toyTile } from "../rules/toybox/tiles";
import type { BallLook } from "./balls/ball-look";
import type { Look } from "./looks/look";

/** The sound of rolling, which follows a run until it is stopped. */
export interface Rumble {
  follow(run: Run): void;
  stop(): void;
}

/** The pitch of what a ball rolls on, and how loud it is. Only a raft bears a ball over a pit. */
function voiceOn(symbol: string, look: Look): [hertz: number, volume: number] {
  if (symbol === tile.mud) return [55, 2.2];
  if (symbol === toyTile.ice) return [2400, 0.3];
  if (symbol === toyTile.crumbling) return [700, 0.9];
  return isPit(symbol) ? [240, 1.4] : [look.rumbleHertz, 1];
}

export function rumbleOn(look: Look, { pitch }: BallLook): Rumble {
  const { set, stop } = drone("noise");
  return {
    follow(run) {
      const [ball] = run.physics
        .bodiesOf(run)
        .filter(isRolling)
        .sort((a, b) => speedOf(b) - speedOf(a));
      const speed = ball ? speedOf(ball) : 0;
      const [hertz, volume] = voiceOn(ball ? run.ground.tileAt(ball.x, ball.y) : tile.floor, look);
      set((hertz + speed * 34) * pitch, Math.min(0.7, speed * 0.08 * volume));
    },
    stop,
  };
}
