import { type Art, drawWithPen, type Shape, shapeOf } from "../../../../engine/drawing/easel";
import type { Pen } from "../../../../engine/drawing/paint";
import { at, range } from "../../../../engine/rules/lists";
import type { Sound } from "../../../../engine/sound/synthesis";
import { bodyArt, type Coat, coats, faceArts, gleamArt, type Mood, spineArt } from "../moving/hedgehog-art";
import { Sphere, type Vector3 } from "../moving/sphere";

/** Something that is stuck on a ball, and turns with it. */
type Stud = readonly [where: Vector3, art: Art];

/** How a ball looks and sounds. The rules never see it. */
export interface BallLook {
  body: Art;
  /** They stand out, and each points right from its root. */
  spines: readonly Stud[];
  /** They lie flat. */
  spots: readonly Stud[];
  face(mood: Mood): Art;
  /** What it strews behind it at speed. */
  trail: readonly Art[];
  /** What it adds to the hardest knock. */
  voice: readonly Sound[];
  /** Multiplies the pitch of its rolling. */
  pitch: number;
}

/** Spread evenly over all of a ball but its face, by the golden angle. The pictures take turns. */
export const studs = (count: number, ...arts: Art[]): Stud[] =>
  range(count).map((index) => {
    const z = 0.6 - (1.6 * (index + 0.5)) / count;
    const reach = Math.sqrt(1 - z * z);
    return [[Math.cos(index * 2.4) * reach, Math.sin(index * 2.4) * reach, z], at(arts, index % arts.length)];
  });

const hedgehogIn = (coat: Coat): BallLook => ({
  body: bodyArt(coat),
  spines: studs(64, spineArt(coat)),
  spots: [],
  face: faceArts(),
  trail: [],
  voice: [],
  pitch: 1,
});

export const ownCoat = hedgehogIn(coats[0]);
export const hoglets = coats.slice(1).map(hedgehogIn);

/** Hands over the parts of a ball from back to front, each with its place in cells from the middle. */
export function eachPart(
  ball: BallLook,
  sphere: Sphere,
  mood: Mood,
  put: (art: Art, shape: Shape, x: number, y: number) => void,
): void {
  const seen = (all: readonly Stud[], lowest: number): Stud[] =>
    all
      .map(([where, art]): Stud => [sphere.seen(where), art])
      .filter(([[, , z]]) => z > lowest)
      .sort(([a], [b]) => a[2] - b[2]);
  const [frontX, frontY, frontZ] = sphere.front;

  put(ball.body, shapeOf(), 0, 0);
  for (const [[x, y, z], art] of seen(ball.spots, 0.12))
    put(art, shapeOf(Math.atan2(y, x), z, 1), x * 0.325, y * 0.325);
  for (const [[x, y, z], art] of seen(ball.spines, -0.25))
    put(art, shapeOf(Math.atan2(y, x), 0.45 + 0.55 * Math.hypot(x, y), 0.9 + 0.2 * z), x * 0.325, y * 0.325);
  if (frontZ > 0.15) put(ball.face(mood), sphere.shape, frontX * 0.26, frontY * 0.26);
  put(gleamArt, shapeOf(), 0, 0);
}

/** Looking a little down and aside, so that its coat shows. */
const posing = new Sphere().rolled(0.3, 0.32);

/** About 100 units wide round the origin. */
export function paintBall(pen: Pen, ball: BallLook, mood: Mood = "calm", sphere = posing): void {
  drawWithPen(pen, 100, (easel) =>
    eachPart(ball, sphere, mood, (art, shape, x, y) => easel(art, { x, y, shape, alpha: 1, layer: 0 })),
  );
}
