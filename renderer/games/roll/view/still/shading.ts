import { clamp } from "../../../../engine/drawing/motion";
import { fill, painted, type Pen, placed } from "../../../../engine/drawing/paint";
import type { Vector } from "../../rules/ground";
import { Heights } from "../../rules/toybox/heights";
import { toyTile } from "../../rules/toybox/tiles";
import type { Look } from "../looks/look";
import { contoursOf, type Samples, sampled } from "./contours";
import type { CourseShapes } from "./course-shapes";
import { type Loops, pathOf } from "./loops";

// Light and shade are small pictures of the whole course. Enlarging them is what makes them soft.

/** A picture that covers the course and `margin` cells round it. */
export interface Wash {
  canvas: HTMLCanvasElement;
  margin: number;
}

/** With a pen whose cell is 100 units wide. */
export function paintWash(
  pen: Pen,
  { canvas, margin }: Wash,
  { view }: CourseShapes,
  right = 0,
  down = 0,
): void {
  const [width, height] = [view.columns + 2 * margin, view.rows + 2 * margin];
  pen.drawImage(canvas, right - margin * 100, down - margin * 100, width * 100, height * 100);
}

export function wallShadows({ view, hedges, rocks, rim }: CourseShapes, colour: string): Wash {
  const [margin, perCell] = [1, 10];
  const [width, height] = [(view.columns + 2 * margin) * perCell, (view.rows + 2 * margin) * perCell];
  const walls = painted(width, height, (pen) =>
    placed(pen, margin * perCell, margin * perCell, perCell / 100, () => {
      for (const loops of [hedges, rocks, rim]) fill(pen, pathOf(loops), "#000");
    }),
  );
  // The walls lie off the picture, and only their shadow falls on it.
  const canvas = painted(width, height, (pen) => {
    Object.assign(pen, { shadowColor: colour, shadowBlur: 2.6, shadowOffsetX: width });
    pen.drawImage(walls, -width, 0);
  });
  return { canvas, margin };
}

const samplesPerCell = 3;
const contourLevels = [0.14, 0.55, 1.15, 1.8, 2.4, 3, 3.6, 4.2];

/** Heights are made cell by cell, which would show as a wobble in their contours. */
function smooth({ columns, values }: Samples): void {
  for (const step of [2, 2 * columns, 1, columns]) {
    const before = values.slice();
    for (let index = step; index < values.length - step; index++)
      values[index] = ((before[index - step] ?? 0) + (before[index] ?? 0) + (before[index + step] ?? 0)) / 3;
  }
}

/** The ground above a level, or that below one. */
interface Terrace {
  loops: Loops;
  isUp: boolean;
}

/** Hills and hollows as they are seen. */
export class Relief {
  private readonly heights: Samples;
  private foundTerraces: Terrace[] | undefined;

  static of(shapes: CourseShapes): Relief | undefined {
    const { tiles } = shapes.ground.board;
    return tiles.includes(toyTile.hill) || tiles.includes(toyTile.hollow) ? new Relief(shapes) : undefined;
  }

  private constructor({ ground, view }: CourseShapes) {
    const heights = new Heights(ground);
    const above = sampled(
      view.columns,
      view.rows,
      samplesPerCell,
      (...place) => heights.lieAt(view.onBoard(place)).height,
    );
    smooth(above);
    this.heights = above;
  }

  /** Found when first wanted, since a small picture does without. */
  get terraces(): Terrace[] {
    const above = this.heights;
    return (this.foundTerraces ??= [true, false].flatMap((isUp) => {
      const values = isUp ? above.values : above.values.map((height) => -height);
      const highest = values.reduce((most, value) => Math.max(most, value));
      return contourLevels
        .filter((level) => level < highest)
        .map((level) => ({ loops: contoursOf({ ...above, values }, level), isUp }));
    }));
  }

  /** Slopes that face the light are pale and the others dark. */
  litFrom(light: Vector, { sun, shade }: Look): Wash {
    const { columns, rows, values } = this.heights;
    const image = new ImageData(columns, rows);
    values.forEach((height, index) => {
      const rise = (step: number): number =>
        clamp(
          (((values[index + step] ?? height) - (values[index - step] ?? height)) * samplesPerCell) / 2,
          -1.1,
          1.1,
        );
      const brightness = -(rise(1) * light.x + rise(columns) * light.y);
      image.data.set(brightness > 0 ? [...sun, brightness * 190] : [...shade, -brightness * 125], index * 4);
    });
    return {
      canvas: painted(columns, rows, (pen) => pen.putImageData(image, 0, 0)),
      margin: 0.5 / samplesPerCell,
    };
  }
}
