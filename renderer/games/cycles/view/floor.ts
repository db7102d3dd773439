import type { Texture } from "pixi.js";
import { type Area, merged } from "../../../engine/drawing/areas";
import type { BoardFit } from "../../../engine/drawing/board-fit";
import { discardTexture, textureOf } from "../../../engine/drawing/canvas-texture";
import {
  box,
  fill,
  glowing,
  painted,
  type Pen,
  placed,
  type Point,
  shades,
  type Size,
  stroke,
} from "../../../engine/drawing/paint";
import { updateAreas } from "../../../engine/drawing/texture-changes";
import { type Direction, directions, neighbour, stepX, stepY, turned } from "../../../engine/rules/direction";
import { at, range } from "../../../engine/rules/lists";
import { free, headingOf, isJetwall, obstacle, seatOf } from "../rules/arena";
import type { Round } from "../rules/round";
import type { Look } from "./looks";
import { paintBeam, paintBend } from "./neon";

/** How many cells away a jetwall's glow still shows. */
const glowCells = 2;
const patchCells = 24;
const mostCellsToPatch = 150;
/** Each is one upload to the GPU. */
const mostAreas = 24;

function paintArena(pen: Pen, { walls, isArmed }: Round, fit: BoardFit): void {
  const { left, top, cellSize, columns, rows } = fit;
  const [width, height] = [columns * cellSize, rows * cellSize];
  const [x, y] = [left + width / 2, top + height / 2];
  fill(
    pen,
    box(left, top, width, height),
    shades(pen.createRadialGradient(x, y, 0, x, y, Math.hypot(width, height) / 2), ["#141d4a", "#05071a"]),
  );
  pen.fillStyle = "#4a6bff30";
  for (let column = 0; column <= columns; column += 2)
    pen.fillRect(Math.round(left + column * cellSize), top, 1, height);
  for (let row = 0; row <= rows; row += 2) pen.fillRect(left, Math.round(top + row * cellSize), width, 1);

  const [blocks, edges] = [new Path2D(), new Path2D()];
  const seen = new Set(
    range(walls.length)
      .filter((cell) => walls[cell] === obstacle)
      .map((cell) => fit.seenAt(cell).join()),
  );
  for (const place of seen) {
    const [column = 0, row = 0] = place.split(",").map(Number);
    blocks.rect(left + column * cellSize, top + row * cellSize, cellSize, cellSize);
    for (const side of directions) {
      const [across, down] = [stepX[side], stepY[side]];
      if (seen.has([column + across, row + down].join())) continue;
      const [edgeX, edgeY] = [
        left + (column + 0.5 + across / 2) * cellSize,
        top + (row + 0.5 + down / 2) * cellSize,
      ];
      edges.moveTo(edgeX - (down * cellSize) / 2, edgeY - (across * cellSize) / 2);
      edges.lineTo(edgeX + (down * cellSize) / 2, edgeY + (across * cellSize) / 2);
    }
  }
  fill(pen, blocks, "#2a1a6e");
  glowing(pen, "#7a5cff", cellSize, () => stroke(pen, edges, "#b9a8ff", Math.max(1, cellSize / 7)));
  // A dashed edge is one that can be ridden through.
  pen.setLineDash([cellSize * 0.6, cellSize * 0.9]);
  if (isArmed) stroke(pen, box(left, top, width, height), "#5a6fd6", Math.max(1, cellSize / 9));
  pen.setLineDash([]);
}

/** The arena and its jetwalls on one canvas. Only changes are painted, so long walls cost a frame nothing. */
export class Floor {
  readonly texture: Texture;
  private readonly arena: HTMLCanvasElement;
  private readonly pen: Pen | null;
  private readonly beams: HTMLCanvasElement[];
  private readonly bends: HTMLCanvasElement[];
  private readonly shown: Uint8Array;

  constructor(
    private readonly board: Round,
    private readonly fit: BoardFit,
    { width, height }: Size,
    looks: Look[],
  ) {
    const { cellSize } = fit;
    this.arena = painted(width, height, (pen) => paintArena(pen, board, fit), true);
    const canvas = painted(width, height, (pen) => pen.drawImage(this.arena, 0, 0), true);
    this.pen = canvas.getContext("2d");
    this.texture = textureOf(canvas);
    this.shown = new Uint8Array(board.walls.length);
    this.beams = board.riders.map((_rider, seat) =>
      painted(2 * Math.ceil(cellSize / 2), cellSize * 3, (pen, across, down) =>
        placed(pen, across / 2, down / 2, cellSize, () =>
          paintBeam(pen, seat, across / cellSize, looks[seat]),
        ),
      ),
    );
    const side = 2 * Math.round(cellSize * 1.5);
    this.bends = board.riders.map((_rider, seat) =>
      painted(side, side, (pen) =>
        placed(pen, side / 2, side / 2, cellSize, () => paintBend(pen, seat, looks[seat])),
      ),
    );
  }

  /** A riding cycle is still gliding into its cell, so that cell's wall is left to the cycle's own tail. */
  show({ walls, riders }: Round): void {
    const wanted = walls.slice();
    for (const { cell, isOut } of riders) if (!isOut && wanted[cell] !== obstacle) wanted[cell] = free;
    const added: number[] = [];
    const removed: number[] = [];
    for (let cell = 0; cell < wanted.length; cell++) {
      if (wanted[cell] === this.shown[cell] || wanted[cell] === obstacle) continue;
      (this.shown[cell] === free ? added : removed).push(cell);
    }
    if (added.length + removed.length === 0) return;
    for (const cell of [...added, ...removed]) this.shown[cell] = at(wanted, cell);
    const painting = added.flatMap((cell) => this.paintWall(cell));
    const wiped = this.areasAround(removed);
    for (const area of wiped) this.repaint(area);
    updateAreas(this.texture.source, merged([...painting, ...wiped], mostAreas));
  }

  destroy(): void {
    discardTexture(this.texture);
    this.arena.width = 0;
  }

  /** A rectangle round each group of changes. A change at an edge also shows at the far one. */
  private areasAround(cells: number[]): Area[] {
    const { fit, board } = this;
    const touched = cells.flatMap((cell) => [
      cell,
      ...directions.map((way) => neighbour(cell, way, board.width, board.height)),
    ]);
    const patches = new Map<number, [left: number, top: number, right: number, bottom: number]>();
    for (const cell of touched) {
      const [x, y] = fit.centreOf(cell);
      const patch =
        cells.length > mostCellsToPatch
          ? 0
          : Math.floor((cell % board.width) / patchCells) * 100 + Math.floor(cell / board.width / patchCells);
      const [left, top, right, bottom] = patches.get(patch) ?? [x, y, x, y];
      patches.set(patch, [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)]);
    }
    const reach = glowCells * fit.cellSize;
    return Array.from(patches.values(), ([left, top, right, bottom]) => ({
      left: Math.floor(left - reach),
      top: Math.floor(top - reach),
      right: Math.ceil(right + reach),
      bottom: Math.ceil(bottom + reach),
    }));
  }

  private repaint({ left, top, right, bottom }: Area): void {
    const { pen, fit, shown } = this;
    if (!pen) return;
    const reach = glowCells * fit.cellSize;
    const isNear = (cell: number): boolean => {
      const [x, y] = fit.centreOf(cell);
      return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
    };
    pen.save();
    pen.clip(box(left, top, right - left, bottom - top));

    pen.drawImage(this.arena, 0, 0);
    for (let cell = 0; cell < shown.length; cell++)
      if (isJetwall(at(shown, cell))) this.paintWall(cell, isNear);
    pen.restore();
  }

  /** The way into a cell: from the centre of the one before, or from its own edge if that one has gone. Returns where it painted. */
  private paintWall(cell: number, isWanted: (cell: number) => boolean = () => true): Area[] {
    const { width, height } = this.board;
    const wall = at(this.shown, cell);
    const [seat, heading] = [seatOf(wall), headingOf(wall)];
    const previous = neighbour(cell, turned(heading, 2), width, height);
    const before = at(this.shown, previous);
    const areas = isWanted(cell) ? [this.paintHalf(cell, seat, heading, false)] : [];
    if (!isJetwall(before) || seatOf(before) !== seat || !isWanted(previous)) return areas;
    areas.push(this.paintHalf(previous, seat, heading, true));
    if ((headingOf(before) + heading) % 2)
      areas.push(this.paintCorner(previous, seat, headingOf(before), heading));
    return areas;
  }

  private paintCorner(cell: number, seat: number, from: Direction, to: Direction): Area {
    const { fit } = this;
    const bend = at(this.bends, seat);
    const [x, y] = fit.centreOf(cell);
    const radius = bend.width / 2;
    // The outside lies ahead of the way in, and behind the way out.
    const [left = 0, top = 0] = [stepX, stepY].map((step) =>
      step[fit.toScreen(from)] > step[fit.toScreen(to)] ? 0 : -radius,
    );
    const [fromX, fromY] = [Math.round(x) + left, Math.round(y) + top];
    this.addLight([fromX, fromY], 0, (pen) =>
      pen.drawImage(bend, radius + left, radius + top, radius, radius, 0, 0, radius, radius),
    );
    return { left: fromX, top: fromY, right: fromX + radius, bottom: fromY + radius };
  }

  private paintHalf(cell: number, seat: number, heading: Direction, isLeaving: boolean): Area {
    const { fit } = this;
    const beam = at(this.beams, seat);
    const seen = fit.toScreen(heading);
    const [x, y] = fit.centreOf(cell);
    // Both ends fall on whole pixels, or the pieces would show their seams.
    const centre = seen % 2 ? x : y;
    const edge = centre + ((stepX[seen] + stepY[seen]) * (isLeaving ? 1 : -1) * fit.cellSize) / 2;
    const length = Math.abs(Math.round(edge + 0.01) - Math.round(centre));
    const half = beam.width / 2;
    const draw = (pen: Pen): void => {
      // The beam's picture runs from one centre to the next: first the half that leaves, then the half that arrives.
      pen.drawImage(
        beam,
        isLeaving ? 0 : half,
        0,
        half,
        beam.height,
        isLeaving ? 0 : -length,
        -beam.height / 2,
        length,
        beam.height,
      );
    };
    this.addLight([Math.round(x), Math.round(y)], ((seen - 1) * Math.PI) / 2, draw);
    const [from, to] = [Math.min(centre, edge) - 1, Math.max(centre, edge) + 1];
    const aside = beam.height / 2 + 1;
    return seen % 2
      ? { left: from, top: y - aside, right: to, bottom: y + aside }
      : { left: x - aside, top: from, right: x + aside, bottom: to };
  }

  private addLight([x, y]: Point, rotation: number, paint: (pen: Pen) => void): void {
    const { pen } = this;
    if (!pen) return;
    const add = (): void => {
      pen.globalCompositeOperation = "lighter";
      paint(pen);
    };
    placed(pen, x, y, 1, add, rotation);
  }
}
