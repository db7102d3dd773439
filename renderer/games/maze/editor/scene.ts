import type { Texture } from "pixi.js";
import { stepX, stepY } from "../../../engine/direction";
import { BoardFit } from "../../../engine/drawing/board-fit";
import { requestFrame } from "../../../engine/drawing/frames";
import { clamp } from "../../../engine/drawing/motion";
import {
  box,
  circle,
  fill,
  lettering,
  line,
  type Pen,
  type Point,
  type Size,
  stroke,
} from "../../../engine/drawing/paint";
import { Scene } from "../../../engine/drawing/scene";
import { at } from "../../../engine/lists";
import type { Board } from "../rules/board";
import type { Slide } from "../rules/slide";
import { paletteOf } from "../view/palettes";
import { paintSheet, paperMargin } from "../view/sheet";

interface Picture {
  board: Board;
  isTurned: boolean;
  route: readonly Slide[];
  cursor: number | undefined;
}

const routeInk = "#c23a16";

/** The board under a camera. Points are in the canvas's pixels. */
export class EditorScene extends Scene {
  private texture: Texture | undefined;
  private isStale = true;
  private zoom = 1;
  private pan: Point = [0, 0];

  constructor(private picture: Picture) {
    super();
  }

  /** The board's place on a field as large as the zoom makes it. */
  get fit(): BoardFit {
    const { width, height } = this.size ?? this.picture.board;
    return new BoardFit(
      this.picture.board,
      { width: width * this.zoom, height: height * this.zoom },
      paperMargin,
      this.picture.isTurned,
      true,
    );
  }

  protected build(size: Size): void {
    this.texture = this.addBackdrop(size, () => {}).texture;
    this.moveCamera([0, 0]);
    this.repaint();
  }

  override frame(): boolean {
    if (this.isStale) this.repaint();
    return false;
  }

  show(picture: Picture): void {
    this.picture = picture;
    this.moveCamera([0, 0]);
  }

  cellAt([x, y]: Point): number | undefined {
    return this.fit.cellAt([x + this.pan[0], y + this.pan[1]]);
  }

  /** Drags the board, and zooms about a point that stays where it is. */
  moveCamera([dragX, dragY]: Point, factor = 1, about?: Point): void {
    if (!this.size) return;
    const { width, height } = this.size;
    const [x, y] = about ?? [width / 2, height / 2];
    const { board } = this.picture;
    const zoom = clamp(this.zoom * factor, 1, Math.max(1, board.width / 6, board.height / 6));
    const panned = (pan: number, pivot: number, drag: number, side: number): number =>
      clamp(((pan + pivot) * zoom) / this.zoom - pivot - drag, 0, side * (zoom - 1));
    this.pan = [panned(this.pan[0], x, dragX, width), panned(this.pan[1], y, dragY, height)];
    this.zoom = zoom;
    this.isStale = true;
    requestFrame();
  }

  centreOn(cell: number): void {
    const [x, y] = this.fit.centreOf(cell);
    if (this.size)
      this.moveCamera([this.pan[0] + this.size.width / 2 - x, this.pan[1] + this.size.height / 2 - y]);
  }

  private repaint(): void {
    const pen = (this.texture?.source.resource as HTMLCanvasElement | undefined)?.getContext("2d");
    if (!pen) return;
    const {
      fit,
      picture: { board, cursor },
    } = this;
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.translate(-Math.round(this.pan[0]), -Math.round(this.pan[1]));
    paintSheet(pen, board, fit, paletteOf(0));
    this.paintRoute(pen, fit);
    if (cursor !== undefined) {
      const [x, y] = fit.centreOf(cursor);
      stroke(
        pen,
        box(x - fit.cellSize / 2, y - fit.cellSize / 2, fit.cellSize, fit.cellSize, fit.cellSize / 6),
        "#1458c4",
        Math.max(2, fit.cellSize / 12),
      );
    }
    this.texture?.source.update();
    this.isStale = false;
  }

  /** Drawn in half cells, so that the line breaks by itself at an edge or a burrow. */
  private paintRoute(pen: Pen, fit: BoardFit): void {
    const { board, route } = this.picture;
    const path = new Path2D();
    const half = (cell: number, heading: Slide["direction"], sign: number): void => {
      const [[x, y], seen] = [fit.centreOf(cell), fit.toScreen(heading)];
      path.addPath(
        line([
          [x, y],
          [x + (sign * stepX[seen] * fit.cellSize) / 2, y + (sign * stepY[seen] * fit.cellSize) / 2],
        ]),
      );
    };
    let from = { cell: board.tiles.indexOf("P"), direction: 0 as Slide["direction"] };
    for (const { direction, steps } of route) {
      from = { cell: from.cell, direction };
      for (const step of steps) {
        half(from.cell, from.direction, 1);
        half(step.entered, from.direction, -1);
        from = step;
      }
    }
    stroke(pen, path, `${routeInk}aa`, fit.cellSize / 11);
    route.slice(0, -1).forEach(({ steps }, index) => {
      const [x, y] = fit.centreOf(at(steps, steps.length - 1).cell);
      fill(pen, circle(x, y, fit.cellSize * 0.26), routeInk);
      lettering(pen, String(index + 1), x, y, `${fit.cellSize * 0.4}px "Patrick Hand"`, "#fff");
    });
  }
}
