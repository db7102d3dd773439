import { box, circle, fill, fullTurn, type Pen, placed, stroke } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { drawn } from "../../../../levels/art/crayon";
import { type Doodle, luckOf, type Material, patternSide } from "./look";

// What several places have in common.

export const speck =
  (colour: string, radius: number, flatness = 1): Doodle =>
  (pen, luck) =>
    fill(pen, circle(0, 0, radius * (0.5 + luck), radius * (0.5 + luck) * flatness), colour);

/** Paints a doodle turned any way. */
export const turned =
  (doodle: Doodle): Doodle =>
  (pen, luck) =>
    placed(pen, 0, 0, 1, () => doodle(pen, luck), luckOf(luck, 9) * fullTurn);

/** A shape that stands on something, with its shadow and an edge. */
export function raised(
  pen: Pen,
  shape: Path2D | string,
  colour: string,
  edge = "#0000004d",
  height = 4,
): void {
  const path = typeof shape === "string" ? new Path2D(shape) : shape;
  placed(pen, height * 0.6, height, 1, () => fill(pen, path, "#00000038"));
  fill(pen, path, colour);
  stroke(pen, path, edge, 2);
}

export function paintFlower(pen: Pen, colour: string, size: number): void {
  for (const petal of range(5))
    fill(pen, circle(Math.cos(petal * 1.257) * size, Math.sin(petal * 1.257) * size, size * 0.72), colour);
  fill(pen, circle(0, 0, size * 0.6), "#f7b91e");
}

/** A wavy line across the whole pattern, which meets itself at the sides. */
export function paintGrain(pen: Pen, y: number, luck: number, colour: string, width: number, sway = 5): void {
  const path = new Path2D();
  for (let x = -20; x <= patternSide + 20; x += 10) {
    const turn = (x / patternSide) * fullTurn;
    path.lineTo(x, y + sway * (Math.sin(turn * 2 + luck * 9) + 0.5 * Math.sin(turn * 5 + luck * 31)));
  }
  stroke(pen, path, colour, width);
}

export function wood(colour: string, grain: string): Material {
  return {
    colour,
    paint(pen) {
      for (const index of range(46))
        paintGrain(
          pen,
          8 + index * 12.9,
          luckOf(0.3, Math.floor(index / 4)),
          grain,
          1 + 4 * luckOf(0.7, index) ** 2,
          3.5,
        );
    },
  };
}

export function water(colour: string, deep: string, light: string): Material {
  return {
    colour,
    paint(_, scatter) {
      scatter(26, speck(deep, 62, 0.45));
      scatter(34, (pen, luck) => drawn(pen, `M-22 0q${8 + luck * 6}-8 22 0t22 0`, light, 3));
    },
  };
}

export const boxWood = wood("#a86a38", "#6e3d1838");
export const boxSide = ["#7c4a24", "#45260f"] as const;

/** Wet, and greyer than the hedgehog, so that it can be seen in it. */
export const mud: Material = {
  colour: "#6a573a",
  paint(_, scatter) {
    scatter(60, speck("#77684699", 34, 0.55));
    scatter(30, speck("#463b2699", 40, 0.45));
    scatter(44, (pen, luck) => drawn(pen, `M-16 2q${8 + luck * 8}-9 32-3`, "#cfd8c870", 3));
    scatter(36, (pen, luck) => {
      fill(pen, circle(0, 0, 4 + luck * 5), "#857550");
      fill(pen, circle(-2, -2, 2), "#f0e8cc");
    });
  },
};

export const ice: Material = {
  colour: "#a8e6f5",
  paint(_, scatter) {
    scatter(18, speck("#7fd0ee66", 70, 0.6));
    scatter(
      16,
      turned((pen) => drawn(pen, "M-40 4L-12-4L6 8L38-2M-12-4L-4-24M6 8L12 26", "#ffffff80", 1.6)),
    );
    scatter(24, (pen, luck) =>
      placed(
        pen,
        0,
        0,
        0.6 + luck,
        () => {
          fill(pen, box(-34, -4, 68, 8, 4), "#ffffff90");
          fill(pen, box(-14, 9, 34, 4, 2), "#ffffff90");
        },
        -0.8,
      ),
    );
  },
};
