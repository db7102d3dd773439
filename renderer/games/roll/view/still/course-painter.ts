import { type Area, grown, isIn } from "../../../../engine/drawing/areas";
import { mix } from "../../../../engine/drawing/motion";
import { box, fill, type Pen, placed, type Point, stroke } from "../../../../engine/drawing/paint";
import { at, range } from "../../../../engine/rules/lists";
import { tile } from "../../../../levels/board/board";
import { allRound } from "../../rules/toybox/tiles";
import { type Face, inkOf, type Look, luckOf, type Material } from "../looks/look";
import { boxSide, boxWood, ice, mud } from "../looks/materials";
import type { CourseShapes } from "./course-shapes";
import { hasFloorMark, paintFloorMark } from "./floor-marks";
import { type Loops, loopsIn, pathOf, pointsAlong } from "./loops";
import { fillWith } from "./patterns";
import { paintRails } from "./rails";
import { paintWash, Relief, type Wash, wallShadows } from "./shading";

/** In cells, for a box at rest: how far a wall's top is seen from its foot, and where its shadow falls. */
export const atRest = { wallTop: { x: 0, y: -0.26 }, shadow: { x: 0.16, y: 0.17 } };
/** In heights of a wall. */
export const depthOf = ({ pit }: Look): number => (pit.isWater ? 0.7 : 1.7);
const light = { x: -0.42, y: -0.52 };

const boxOf = ({ left, top, right, bottom }: Area): Path2D =>
  box(left * 100, top * 100, (right - left) * 100, (bottom - top) * 100);

/** Whether cells are too small for their doodles to be worth painting. */
const isTiny = (pen: Pen): boolean => pen.getTransform().a < 0.16;

/** Paints any area of a course, in layers or all at once. The pen's cell is 100 units wide, and an area is in cells. */
export class CoursePainter {
  readonly relief: Relief | undefined;
  readonly shadows: Wash;
  private readonly slopes: Wash | undefined;
  private readonly edgePoints: Point[];

  constructor(
    readonly shapes: CourseShapes,
    readonly look: Look,
  ) {
    this.relief = Relief.of(shapes);
    this.slopes = this.relief?.litFrom(light, look);
    this.shadows = wallShadows(shapes, inkOf(look.shade, 0.5));
    this.edgePoints = look.onEdge ? pointsAlong(shapes.hedges, 0.13) : [];
  }

  /** The course as it looks in a box at rest. */
  whole(pen: Pen, area: Area): void {
    const { shapes, look } = this;
    const rise = atRest.wallTop.y * 100;
    const near = (loops: Loops): Loops => loopsIn(loops, grown(area, 1));
    this.floor(pen, area);
    paintWash(pen, this.shadows, shapes, atRest.shadow.x * 100, atRest.shadow.y * 100);
    const holes = near(shapes.holes);
    if (holes.length > 0) {
      const drop = -rise * depthOf(look);
      pen.save();
      pen.clip(pathOf(holes));
      paintFace(pen, holes, look.pit.side, 0, drop);
      fillWith(pen, pathOf(holes, 0, drop), look.pit.bottom);
      stroke(pen, pathOf(holes, 0, drop), look.pit.isWater ? "#ffffff70" : look.pit.side[1], 7);
      stroke(pen, pathOf(holes), "#00000030", 9);
      pen.restore();
    }
    paintRails(pen, shapes.rails, area);
    paintFace(pen, near(shapes.hedges), [look.wallSide[1], look.wallSide[0]], 0, rise);
    this.eachCell(area, (symbol, x, y, luck) => {
      if (symbol === tile.rock)
        fill(pen, box(x - 50, y - 50 + rise, 100, 100 - rise, 7), this.blockOf(luck)[1]);
    });
    if (this.reachesRim(grown(area, 0.3))) paintFace(pen, shapes.rim, [boxSide[1], boxSide[0]], 0, rise);
    placed(pen, 0, rise, 1, () => this.tops(pen, grown(area, 0.3)));
  }

  pitBottom(pen: Pen, area: Area): void {
    fillWith(pen, boxOf(grown(area, 0.1)), this.look.pit.bottom);
  }

  floorWithHoles(pen: Pen, area: Area): void {
    this.floor(pen, area);
    const holes = pathOf(loopsIn(this.shapes.holes, grown(area, 1)));
    pen.globalCompositeOperation = "destination-out";
    fill(pen, holes, "#000");
    pen.globalCompositeOperation = "source-over";
    paintRails(pen, this.shapes.rails, area);
  }

  tops(pen: Pen, area: Area): void {
    const { shapes, look } = this;
    const hedges = loopsIn(shapes.hedges, grown(area, 1));
    paintTop(pen, hedges, look.wall, look.wallSide[1]);
    const reach = grown(area, 0.2);
    for (const [x, y] of isTiny(pen) ? [] : this.edgePoints.filter((point) => isIn(reach, point)))
      placed(pen, x * 100, y * 100, 1, () => look.onEdge?.(pen, luckOf(x, y)));
    const isHedge = (x: number, y: number): boolean =>
      shapes.view.tileAt(Math.floor(x / 100), Math.floor(y / 100)) === tile.hedge;
    this.eachCell(area, (symbol, x, y, luck) => {
      if (symbol === tile.rock) this.paintBlock(pen, x, y, luck);
      // A cell at a bend may be partly smoothed away.
      const isWhole =
        (isHedge(x - 100, y) && isHedge(x + 100, y)) || (isHedge(x, y - 100) && isHedge(x, y + 100));
      if (symbol === tile.hedge && isWhole && !isTiny(pen))
        placed(pen, x + (luckOf(luck, 5) - 0.5) * 30, y + (luckOf(luck, 6) - 0.5) * 30, 1, () =>
          look.onWall?.(pen, luck),
        );
    });
    this.eachCell(area, (symbol, x, y, luck) => {
      const [column, row] = [Math.floor(x / 100), Math.floor(y / 100)];
      const isPlanted = (column + 2 * row) % 5 === 0 && luckOf(luck, 7) < 0.7;
      const isWide = (): boolean =>
        allRound.every(
          ([across, down]) =>
            shapes.view.contains(column + across, row + down) && isHedge(x + across * 100, y + down * 100),
        );
      if (symbol === tile.hedge && isPlanted && isWide())
        placed(pen, x, y, 1, () => look.onWideWall?.(pen, luck));
    });
    if (this.reachesRim(area)) paintTop(pen, shapes.rim, boxWood, boxSide[1]);
  }

  private reachesRim({ left, top, right, bottom }: Area): boolean {
    const { columns, rows } = this.shapes.view;
    return Math.min(left, top, columns - right, rows - bottom) < 0.2;
  }

  private floor(pen: Pen, area: Area): void {
    const { shapes, look, slopes, relief } = this;
    const near = (loops: Loops): Path2D => pathOf(loopsIn(loops, grown(area, 1)));
    fillWith(pen, boxOf(grown(area, 0.1)), look.floor);
    this.eachCell(area, (symbol, x, y, luck) => {
      if (symbol === tile.floor && !isTiny(pen))
        placed(pen, x + (luckOf(luck, 5) - 0.5) * 50, y + (luckOf(luck, 6) - 0.5) * 50, 1, () =>
          look.onFloor?.(pen, luck),
        );
    });
    for (const [loops, material, edge] of [
      [shapes.mud, mud, "#4a3f2a"],
      [shapes.ice, ice, "#6fbfe0"],
    ] as const) {
      if (loops.length === 0) continue;
      stroke(pen, near(loops), edge, 7);
      fillWith(pen, near(loops), material);
    }
    if (slopes && relief) {
      const isTooSmall = pen.getTransform().a < 0.065;
      const terraces = (isTooSmall ? [] : relief.terraces)
        .map(({ loops, isUp }) => ({ loops: loopsIn(loops, grown(area, 1.5)), isUp }))
        .filter(({ loops }) => loops.length > 0);
      for (const { loops, isUp } of terraces) paintTerrace(pen, loops, isUp, look);
      if (terraces.length > 0 || isTooSmall) paintWash(pen, slopes, shapes);
    }
    stroke(pen, near(shapes.holes), look.pit.lip, 15);
    this.eachCell(area, (symbol, x, y) => {
      const [column, row] = [Math.floor(x / 100), Math.floor(y / 100)];
      if (hasFloorMark(shapes.view, symbol, column, row))
        placed(pen, x, y, 1, () => paintFloorMark(pen, shapes.view, column, row, look));
    });
  }

  private blockOf(luck: number): Face {
    return at(this.look.blocks, Math.floor(luck * this.look.blocks.length));
  }

  private paintBlock(pen: Pen, x: number, y: number, luck: number): void {
    const [colour, dark] = this.blockOf(luck);
    placed(pen, x, y, 1, () => {
      fill(pen, box(-50, -50, 100, 100, 7), dark);
      fill(pen, box(-48, -48, 96, 96, 6), colour);
      stroke(pen, new Path2D("M-43 40V-43H40"), "#ffffff70", 5);
      stroke(pen, new Path2D("M44-40V44H-40"), "#00000024", 5);
      this.look.onBlock?.(pen, luck);
    });
  }

  /** With those just outside the area, whose doodles may reach into it. */
  private eachCell(area: Area, paint: (symbol: string, x: number, y: number, luck: number) => void): void {
    const { view } = this.shapes;
    for (let row = Math.max(0, Math.floor(area.top - 1)); row < Math.min(view.rows, area.bottom + 1); row++)
      for (
        let column = Math.max(0, Math.floor(area.left - 1));
        column < Math.min(view.columns, area.right + 1);
        column++
      )
        paint(view.tileAt(column, row), column * 100 + 50, row * 100 + 50, luckOf(column * 0.37, row));
  }
}

/** Takes colours written as #rrggbb. Not every engine's canvas reads `color-mix`. */
function between(first: string, last: string, share: number): string {
  const part = (colour: string, index: number): number => parseInt(colour.slice(index, index + 2), 16);
  return `rgb(${[1, 3, 5].map((index) => mix(part(first, index), part(last, index), share)).join(" ")})`;
}

/** An upright face is its outline drawn again and again, from one colour and height to another. */
function paintFace(pen: Pen, loops: Loops, [first, last]: Face, from: number, to: number): void {
  const [path, strata] = [pathOf(loops), isTiny(pen) ? 2 : 5];
  for (const step of range(loops.length > 0 ? strata : 0))
    placed(pen, 0, mix(from, to, step / strata), 1, () =>
      fill(pen, path, between(first, last, step / (strata - 1))),
    );
}

/** Slopes are drawn as thin sheets laid on one another, which tells up from down at a glance. */
function paintTerrace(pen: Pen, loops: Loops, isUp: boolean, { sun, shade }: Look): void {
  fill(pen, pathOf(loops), isUp ? inkOf(sun, 0.15) : inkOf(shade, 0.075));
  const way = isUp ? 1 : -1;
  stroke(pen, pathOf(loops, -1.6 * way, -2.2 * way), inkOf(sun, 0.7), 3.4);
  stroke(pen, pathOf(loops, 1.6 * way, 2.2 * way), inkOf(shade, 0.3), 4.4);
}

function paintTop(pen: Pen, loops: Loops, material: Material, edge: string): void {
  const path = pathOf(loops);
  stroke(pen, path, edge, 4);
  fillWith(pen, path, material);
  pen.save();
  pen.clip(path);
  stroke(pen, pathOf(loops, 4, 6), "#ffffff38", 11);
  stroke(pen, pathOf(loops, -4, -5), "#00000024", 11);
  pen.restore();
}
