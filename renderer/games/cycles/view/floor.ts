import { CanvasSource, Texture } from "pixi.js";
import { type Direction, neighbour, stepX, stepY, turned } from "../../../engine/direction";
import type { BoardFit } from "../../../engine/drawing/board-fit";
import {
  box,
  fill,
  glowing,
  painted,
  type Pen,
  placed,
  shades,
  type Size,
  stroke,
} from "../../../engine/drawing/paint";
import { at, range } from "../../../engine/lists";
import { free, headingOf, isJetwall, obstacle, seatOf } from "../rules/arena";
import type { Round } from "../rules/round";
import { paintBeam } from "./neon";

/** How many cells away a jetwall's glow still shows. */
const glowCells = 2;

function paintArena(pen: Pen, { walls, isArcade }: Round, fit: BoardFit): void {
  const { left, top, cellSize, columns, rows } = fit;
  const [width, height] = [columns * cellSize, rows * cellSize];
  const [x, y] = [left + width / 2, top + height / 2];
  fill(
    pen,
    box(left, top, width, height),
    shades(pen.createRadialGradient(x, y, 0, x, y, Math.hypot(width, height) / 2), ["#0b1028", "#03040c"]),
  );
  pen.fillStyle = "#4a6bff24";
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
    for (const side of [0, 1, 2, 3] as const) {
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
  if (isArcade) stroke(pen, box(left, top, width, height), "#5a6fd6", Math.max(1, cellSize / 9));
  pen.setLineDash([]);
}

/** The arena and its jetwalls on one canvas. Only changes are painted, so long walls cost a frame nothing. */
export class Floor {
  readonly texture: Texture;
  private readonly arena: HTMLCanvasElement;
  private readonly pen: Pen | null;
  private readonly beams: HTMLCanvasElement[];
  private readonly shown: Uint8Array;

  constructor(
    private readonly board: Round,
    private readonly fit: BoardFit,
    { width, height }: Size,
  ) {
    const { cellSize } = fit;
    this.arena = painted(width, height, (pen) => paintArena(pen, board, fit));
    const canvas = painted(width, height, (pen) => pen.drawImage(this.arena, 0, 0));
    this.pen = canvas.getContext("2d");
    this.texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
    this.shown = new Uint8Array(board.walls.length);
    this.beams = board.riders.map((_rider, seat) =>
      painted(2 * Math.ceil(cellSize / 2), cellSize * 3, (pen, across, down) =>
        placed(pen, across / 2, down / 2, cellSize, () => paintBeam(pen, seat, across / cellSize)),
      ),
    );
  }

  /** A riding cycle is still gliding into its cell, so that cell's wall is left to the cycle's own tail. */
  show({ walls, riders }: Round): void {
    const wanted = walls.slice();
    for (const { cell, isOut } of riders) if (!isOut) wanted[cell] = free;
    const added: number[] = [];
    const removed: number[] = [];
    for (let cell = 0; cell < wanted.length; cell++) {
      if (wanted[cell] === this.shown[cell] || wanted[cell] === obstacle) continue;
      (this.shown[cell] === free ? added : removed).push(cell);
    }
    if (added.length + removed.length === 0) return;
    for (const cell of [...added, ...removed]) this.shown[cell] = at(wanted, cell);
    if (removed.length > 0) this.repaintAround([...removed, ...added]);
    else for (const cell of added) this.paintWall(cell);
    this.texture.source.update();
  }

  destroy(): void {
    this.texture.destroy(true);
    this.arena.width = 0;
  }

  private repaintAround(cells: number[]): void {
    const { pen, fit, board } = this;
    if (!pen) return;
    const within = (reach: number): Set<number> =>
      new Set(
        cells.flatMap((cell) =>
          range(2 * reach + 1).flatMap((row) =>
            range(2 * reach + 1).map((column) => {
              const [x, y] = [
                (cell % board.width) + column - reach,
                Math.floor(cell / board.width) + row - reach,
              ];
              return ((y + board.height) % board.height) * board.width + ((x + board.width) % board.width);
            }),
          ),
        ),
      );
    const isMostOfIt = cells.length > 150;
    pen.save();
    if (!isMostOfIt) {
      const area = new Path2D();
      const side = Math.ceil(fit.cellSize) + 1;
      for (const cell of within(glowCells)) {
        const [x, y] = fit.centreOf(cell);
        area.rect(Math.floor(x - side / 2), Math.floor(y - side / 2), side, side);
      }
      pen.clip(area);
    }
    pen.globalCompositeOperation = "copy";
    pen.drawImage(this.arena, 0, 0);
    for (const cell of isMostOfIt ? this.shown.keys() : within(2 * glowCells + 1))
      if (isJetwall(at(this.shown, cell))) this.paintWall(cell);
    pen.restore();
  }

  /** The way into a cell: from the centre of the one before, or from its own edge if that one has gone. */
  private paintWall(cell: number): void {
    const { width, height } = this.board;
    const wall = at(this.shown, cell);
    const [seat, heading] = [seatOf(wall), headingOf(wall)];
    const previous = neighbour(cell, turned(heading, 2), width, height);
    const before = at(this.shown, previous);
    this.paintHalf(cell, seat, heading, false);
    if (isJetwall(before) && seatOf(before) === seat) this.paintHalf(previous, seat, heading, true);
  }

  private paintHalf(cell: number, seat: number, heading: Direction, isLeaving: boolean): void {
    const { pen, fit } = this;
    if (!pen) return;
    const beam = at(this.beams, seat);
    const seen = fit.toScreen(heading);
    const [x, y] = fit.centreOf(cell);
    // Both ends fall on whole pixels, or the pieces would show their seams.
    const centre = seen % 2 ? x : y;
    const edge = centre + ((stepX[seen] + stepY[seen]) * (isLeaving ? 1 : -1) * fit.cellSize) / 2;
    const length = Math.abs(Math.round(edge + 0.01) - Math.round(centre));
    const half = beam.width / 2;
    const draw = (): void => {
      pen.globalCompositeOperation = "lighter";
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
    placed(pen, Math.round(x), Math.round(y), 1, draw, ((seen - 1) * Math.PI) / 2);
  }
}
