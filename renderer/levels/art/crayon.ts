import rough from "roughjs";
import { fill, fullTurn, type Pen, stroke } from "../../engine/drawing/paint";
import { range } from "../../engine/rules/lists";

export const pencil = "#3a332e";

/** A light wash and the darker crayon that is scribbled over it. */
export type Crayon = readonly [wash: string, scribble: string];

/** A flat shape with a pencil outline, for things too small to scribble. */
export function outlined(pen: Pen, shape: Path2D | string, colour: string, width = 2.6): void {
  const path = typeof shape === "string" ? new Path2D(shape) : shape;
  fill(pen, path, colour);
  stroke(pen, path, pencil, width);
}

export function drawn(pen: Pen, path: string, colour = pencil, width = 2.4): void {
  stroke(pen, new Path2D(path), colour, width);
}

export function paintLeaf(pen: Pen, colour: string): void {
  outlined(pen, "M-13 0Q0-13 13 0Q0 13-13 0Z", colour, 1.6);
}

/** A wobbly line along an SVG path. Sizes suit a cell 100 units wide. */
export function sketch(pen: Pen, path: string, seed: number, colour = pencil, width = 3): void {
  // At a seed of 0, roughjs draws differently each time.
  rough
    .canvas(pen.canvas)
    .path(path, { seed: seed + 1, stroke: colour, strokeWidth: width, roughness: 1.1, bowing: 1.5 });
}

export function colourIn(pen: Pen, path: string, [wash, scribble]: Crayon, seed: number): void {
  fill(pen, new Path2D(path), wash);
  rough.canvas(pen.canvas).path(path, {
    seed: seed + 1,
    stroke: "none",
    fill: `${scribble}99`,
    fillWeight: 2.4,
    hachureGap: 8,
    hachureAngle: -50 + (seed % 3) * 9,
    roughness: 1.8,
  });
  sketch(pen, path, seed, pencil, 2.4);
}

/** A closed outline of uneven corners, joined by bulges (a bush) or by nearly straight sides (a rock). */
export function blob(corners: number, radiusX: number, radiusY: number, bulge: number, seed: number): string {
  const point = (turn: number, scale: number): string => {
    const angle = (turn / corners) * fullTurn + seed;
    return `${(Math.cos(angle) * radiusX * scale).toFixed(1)} ${(Math.sin(angle) * radiusY * scale).toFixed(1)}`;
  };
  const unevenness = (corner: number): number => 1 + 0.08 * Math.sin((corner % corners) * 2.4 + seed * 5);
  const sides = range(corners).map(
    (corner) => `Q${point(corner + 0.5, bulge)} ${point(corner + 1, unevenness(corner + 1))}`,
  );
  return `M${point(0, unevenness(0))}${sides.join("")}Z`;
}
