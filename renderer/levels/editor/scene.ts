import type { Texture } from "pixi.js";
import { BoardFit } from "../../engine/drawing/board-fit";
import { requestFrame } from "../../engine/drawing/frames";
import { clamp } from "../../engine/drawing/motion";
import { box, type Pen, placed, type Point, type Size, stroke } from "../../engine/drawing/paint";
import { Scene } from "../../engine/drawing/scene";
import { paperMargin } from "../art/sheet";
import type { NamedLevel } from "../board/board";
import type { LevelKind, Verdict } from "../level-kind";

interface Picture {
  level: NamedLevel;
  kind: LevelKind;
  isTurned: boolean;
  paintWay?: Verdict["paintWay"];
  cursor?: number;
}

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
    const { width, height } = this.size ?? this.picture.level.board;
    return new BoardFit(
      this.picture.level.board,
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
    const { board } = this.picture.level;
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
    const [x, y] = this.pan;
    if (this.texture)
      this.rebake(this.texture, (pen) =>
        placed(pen, -Math.round(x), -Math.round(y), 1, () => this.paint(pen)),
      );
    this.isStale = false;
  }

  private paint(pen: Pen): void {
    const {
      fit,
      picture: { level, kind, paintWay, cursor },
    } = this;
    kind.paintInEditor(pen, level, fit);
    paintWay?.(pen, fit);
    if (cursor !== undefined) {
      const [x, y] = fit.centreOf(cursor);
      stroke(
        pen,
        box(x - fit.cellSize / 2, y - fit.cellSize / 2, fit.cellSize, fit.cellSize, fit.cellSize / 6),
        "#1458c4",
        Math.max(2, fit.cellSize / 12),
      );
    }
  }
}
