import { type Art, art } from "../../../../engine/drawing/easel";
import { box, circle, fill, lettering, type Pen, placed, stroke } from "../../../../engine/drawing/paint";
import type { Face } from "../../../../engine/players/faces";
import { drawn, outlined } from "../../../../levels/art/crayon";
import { paintFace } from "../../../../ui/widgets/face-art";
import type { Body } from "../../rules/run";
import { placeBody } from "./body-pose";
import type { Frame } from "./frame";

/** A recorded run as it is drawn. */
export interface GhostSight {
  art: Art;
  bodies: readonly Body[];
}

/** 100 units wide round the origin. */
export function paintHare(pen: Pen): void {
  for (const side of [-1, 1])
    placed(
      pen,
      side * 14,
      -18,
      1,
      () => {
        outlined(pen, circle(0, -12, 9, 21), "#d9b58a");
        fill(pen, circle(0, -12, 4, 14), "#ffb3b0");
      },
      side * 0.25,
    );
  outlined(pen, circle(0, 14, 33, 30), "#d9b58a");
  fill(pen, circle(0, 26, 17, 13), "#fff6e8");
  outlined(pen, box(-5, 28, 10, 10, 2), "#fff", 1.8);
  for (const side of [-1, 1]) fill(pen, circle(side * 14, 7, 4.2, 5.4), "#2b1a10");
  fill(pen, circle(0, 19, 5, 3.6), "#d9646a");
  drawn(pen, "M-11 25q6 6 11-1q5 7 11 1");
}

/** A bubble with a face in it, and a name over it. Without a face it is the Hare's. */
export function ghostArt(face: Face | undefined, name: string): Art {
  return art(
    260,
    (pen) => {
      fill(pen, circle(0, 0, 36), "#dcecffb0");
      stroke(pen, circle(0, 0, 36), "#3a62a8", 3.5);
      placed(pen, 0, face ? 0 : -4, face ? 0.6 : 0.72, () => (face ? paintFace(pen, face) : paintHare(pen)));
      if (name === "") return;
      pen.font = '28px "Patrick Hand", sans-serif';
      const [{ width }, { font }] = [pen.measureText(name), pen];
      placed(pen, 0, -58, Math.min(1, 230 / width), () => {
        fill(pen, box(-width / 2 - 10, -16, width + 20, 32, 16), "#24406e");
        lettering(pen, name, 0, 1, font, "#fff");
      });
    },
    154,
  );
}

export function drawGhosts(ghosts: readonly GhostSight[], frame: Frame, opacity: number): void {
  for (const ghost of ghosts) {
    for (const body of ghost.bodies) {
      const { place, ...pose } = placeBody(body, { ...frame, shadow() {} });
      frame.draw(ghost.art, place, { ...pose, alpha: pose.alpha * opacity });
    }
  }
}
