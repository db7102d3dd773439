import type { Shape } from "../../../../engine/drawing/easel";

/** z comes out of the screen. */
export type Vector3 = readonly [x: number, y: number, z: number];

/** Turns a vector as a ball turns when it rolls this far, in radii. */
function rolledBy([x, y, z]: Vector3, wayX: number, wayY: number): Vector3 {
  const angle = Math.hypot(wayX, wayY);
  if (angle === 0) return [x, y, z];
  const along = (x * wayX + y * wayY) / angle;
  const gain = (along * (Math.cos(angle) - 1) + z * Math.sin(angle)) / angle;
  return [x + wayX * gain, y + wayY * gain, z * Math.cos(angle) - along * Math.sin(angle)];
}

/** Which way a ball is turned: where its own right, down and front now point. */
export class Sphere {
  constructor(
    readonly right: Vector3 = [1, 0, 0],
    readonly down: Vector3 = [0, 1, 0],
    readonly front: Vector3 = [0, 0, 1],
  ) {}

  /** For a picture that is stuck on its front. */
  get shape(): Shape {
    return [this.right[0], this.right[1], this.down[0], this.down[1]];
  }

  /** In radii, as seen. */
  rolled(x: number, y: number): Sphere {
    return this.map((axis) => rolledBy(axis, x, y));
  }

  /** Turned a share of the way back to upright, facing the player. */
  righted(share: number): Sphere {
    const [x, y, z] = this.front;
    const scale = (-share * Math.acos(Math.max(-1, Math.min(1, z)))) / (Math.hypot(x, y) || 1);
    const facing = this.rolled(x * scale, y * scale);
    const twist = -share * Math.max(0, z) * Math.atan2(facing.right[1], facing.right[0]);
    const [cosine, sine] = [Math.cos(twist), Math.sin(twist)];
    return facing.map(([across, down, out]) => [
      across * cosine - down * sine,
      across * sine + down * cosine,
      out,
    ]);
  }

  /** Where one of its own directions now points. */
  seen([x, y, z]: Vector3): Vector3 {
    const along = (axis: 0 | 1 | 2): number =>
      x * this.right[axis] + y * this.down[axis] + z * this.front[axis];
    return [along(0), along(1), along(2)];
  }

  private map(turn: (axis: Vector3) => Vector3): Sphere {
    return new Sphere(turn(this.right), turn(this.down), turn(this.front));
  }
}
