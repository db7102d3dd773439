import { clamp } from "../../../engine/drawing/motion";
import { box, fill, type Painter, placed, shades } from "../../../engine/drawing/paint";
import { range } from "../../../engine/rules/lists";
import { paintRings } from "./console";

const ringCount = 10;
const roundsToARing = 2;

/** The light round the console, which spreads as rounds are completed. `scale` turns the console's units into pixels. */
export function haloPicture(completed: number, scale: number, hasStripes: boolean): Painter {
  return (pen, width, height) => {
    const reach = Math.min(ringCount, completed / roundsToARing);
    placed(pen, width / 2, height / 2, scale, () => {
      if (hasStripes)
        ["#e8503f", "#ff9a2e", "#ffe033"].forEach((ink, stripe) =>
          fill(pen, box(-width / scale, stripe * 60 - 85, (2 * width) / scale, 50), `${ink}b0`),
        );
      const rings = range(ringCount).map((ring) => ({
        radius: 535 + ring * 42,
        alpha: 0.1 + clamp(reach - ring) * (0.7 - ring * 0.03),
      }));
      paintRings(pen, rings, 14);
    });
    // It fades towards the field's edges, which would otherwise cut it off.
    pen.globalCompositeOperation = "destination-in";
    for (const [across, down] of [
      [width, 0],
      [0, height],
    ] as const) {
      const edge = (70 * scale) / (across + down);
      const fade = shades(
        pen.createLinearGradient(0, 0, across, down),
        ["#0000", "#000", "#000", "#0000"],
        [0, edge, 1 - edge, 1],
      );
      fill(pen, box(0, 0, width, height), fade);
    }
    pen.globalCompositeOperation = "source-over";
  };
}
