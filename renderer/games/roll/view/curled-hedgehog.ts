import { Container, Matrix, type Sprite, type Texture } from "pixi.js";
import {
  circle,
  fill,
  fullTurn,
  line,
  type Pen,
  type Point,
  shades,
  stroke,
} from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/rules/lists";
import { pencil } from "../../../levels/art/crayon";
import type { Doodler } from "../../../levels/art/doodler";
import { gifts } from "../../../levels/art/gifts";
import { journey } from "../../../levels/art/journey";
import type { Vector } from "../rules/ground";
import { ballRadius } from "../rules/tuning";

type Vector3 = [x: number, y: number, z: number];

/** A mark on the ball: where it is, and which ways its own right and down point. z comes out of the screen. */
interface Decal {
  sprite: Sprite;
  frame: [right: Vector3, down: Vector3, out: Vector3];
}

const tuftCount = 22;
const radius = ballRadius * 100;

/** Turns a vector as a ball turns when it rolls this far, in radii. */
function rolledBy([x, y, z]: Vector3, wayX: number, wayY: number): Vector3 {
  const angle = Math.hypot(wayX, wayY);
  if (angle === 0) return [x, y, z];
  const along = (x * wayX + y * wayY) / angle;
  const gain = (along * (Math.cos(angle) - 1) + z * Math.sin(angle)) / angle;
  return [x + wayX * gain, y + wayY * gain, z * Math.cos(angle) - along * Math.sin(angle)];
}

function paintCoat(pen: Pen): void {
  const spines = range(44).map((index): Point => {
    const reach = index % 2 ? radius + 5 : radius - 2;
    return [Math.cos((index * fullTurn) / 44) * reach, Math.sin((index * fullTurn) / 44) * reach];
  });
  fill(pen, line(spines, true), "#96602f");
  stroke(pen, line(spines, true), pencil, 3);
}

function paintFace(pen: Pen): void {
  fill(pen, circle(0, 0, 19, 17), "#ffe6bd");
  stroke(pen, circle(0, 0, 19, 17), pencil, 2.4);
  for (const side of [-1, 1]) {
    fill(pen, circle(side * 8, -4, 3, 3.8), pencil);
    fill(pen, circle(side * 12, 5, 4, 3), "#ff9d8c");
  }
  fill(pen, circle(0, 5, 4.6, 4), pencil);
}

/** The hedgehog as a ball seen from above, whose face and spines go round as it rolls. */
export class CurledHedgehog {
  readonly body = new Container();
  private readonly coat: Sprite;
  private readonly decals: Decal[];

  constructor(
    doodle: Doodler,
    private readonly cellSize: number,
    add: (texture: Texture, parent: Container) => Sprite,
  ) {
    this.coat = add(doodle(paintCoat, 0.9), this.body);
    const tufts = ["#4e2f15", "#e3b478"].map((ink) =>
      doodle((pen) => stroke(pen, new Path2D("M-8 4L-4-5L0 3L4-5L8 4"), ink, 3), 0.24),
    );
    const upright: Decal["frame"] = [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ];
    this.decals = range(tuftCount).map((index) => {
      // Spread evenly over all of the ball but its face, by the golden angle.
      const angle = Math.acos(0.62 - (1.62 * (index + 0.5)) / tuftCount);
      const turn = (axis: Vector3): Vector3 =>
        rolledBy(axis, Math.cos(index * 2.4) * angle, Math.sin(index * 2.4) * angle);
      return {
        sprite: add(at(tufts, index % 2), this.body),
        frame: [turn(upright[0]), turn(upright[1]), turn(upright[2])],
      };
    });
    this.decals.push({ sprite: add(doodle(paintFace, 0.46), this.body), frame: upright });
    const gift = gifts[journey.value.wears ?? -1];
    if (gift) {
      const turn = (axis: Vector3): Vector3 => rolledBy(axis, 0, -0.62);
      this.decals.push({
        sprite: add(doodle(gift, 0.8), this.body),
        frame: [turn(upright[0]), turn(upright[1]), turn(upright[2])],
      });
    }
    const light = (pen: Pen): void =>
      fill(
        pen,
        circle(0, 0, radius),
        shades(pen.createRadialGradient(-13, -15, 2, -6, -7, 44), ["#fff6", "#fff0", "#2a140866"]),
      );
    add(doodle(light, 0.8), this.body);
    this.roll({ x: 0, y: 0 });
  }

  /** By a distance in cells, as seen. */
  roll({ x, y }: Vector): void {
    const turn = (axis: Vector3): Vector3 => rolledBy(axis, x / ballRadius, y / ballRadius);
    const reach = ballRadius * this.cellSize * 0.9;
    this.coat.rotation += (x + y) * 0.8;
    for (const decal of this.decals) {
      const [right, down, out] = (decal.frame = [
        turn(decal.frame[0]),
        turn(decal.frame[1]),
        turn(decal.frame[2]),
      ]);
      decal.sprite.visible = out[2] > 0.12;
      if (decal.sprite.visible)
        decal.sprite.setFromMatrix(
          new Matrix(right[0], right[1], down[0], down[1], out[0] * reach, out[1] * reach),
        );
    }
  }
}
