import { art } from "../../../../engine/drawing/easel";
import { circle, fill, placed, stroke } from "../../../../engine/drawing/paint";
import type { Face } from "../../../../engine/players/faces";
import { at } from "../../../../engine/rules/lists";
import { faceColours, paintFace } from "../../../../ui/widgets/face-art";
import { type BallLook, ownCoat, studs } from "./ball-look";

/** A player's own animal as a ball, so that each person in a cup is seen to be themselves. */
export function animalBall(face: Face): BallLook {
  const portrait = art(72, (pen) => placed(pen, 0, 0, 0.68, () => paintFace(pen, face)));
  return {
    ...ownCoat,
    body: art(82, (pen) => {
      fill(pen, circle(0, 0, 38), at(faceColours, face.colour));
      stroke(pen, circle(0, 0, 38), "#2b1a10", 3);
    }),
    spines: [],
    spots: studs(
      12,
      art(20, (pen) => fill(pen, circle(0, 0, 7), "#ffffffe0")),
    ),
    face: () => portrait,
  };
}
