import { Container, type Texture } from "pixi.js";
import type { Area } from "../../engine/drawing/areas";
import { BoardFit } from "../../engine/drawing/board-fit";
import { art, type Easel, shapeOf } from "../../engine/drawing/easel";
import { requestFrame } from "../../engine/drawing/frames";
import { clamp } from "../../engine/drawing/motion";
import { box, circle, fill, placed, type Point, type Size, stroke } from "../../engine/drawing/paint";
import { Scene } from "../../engine/drawing/scene";
import { SpriteEasel } from "../../engine/drawing/sprite-easel";
import { reducedMotion } from "../../engine/players/settings";
import { range } from "../../engine/rules/lists";
import { paperMargin } from "../art/sheet";
import type { NamedLevel } from "../board/board";
import type { DraftView, LevelKind, Verdict } from "../level-kind";

interface Picture {
  level: NamedLevel;
  kind: LevelKind;
  isTurned: boolean;
  paintWay?: Verdict["paintWay"];
  cursor?: number;
  /** The cell that stops the level from being played. */
  fault?: number;
}

/** Toys move for this long after a change. Then a still screen draws nothing. */
const livelyMs = 12_000;
/** In pixels. Moving things are painted once at this size, so that a zoom need not paint them again. */
const spriteCellSize = 96;
const markLayer = 4;

const cursorArt = art(120, (pen) => {
  stroke(pen, box(-50, -50, 100, 100, 16), "#fff", 16);
  stroke(pen, box(-50, -50, 100, 100, 16), "#1458c4", 9);
});
const faultArt = art(170, (pen) => {
  stroke(pen, circle(0, 0, 66), "#fff", 18);
  stroke(pen, circle(0, 0, 66), "#d31f12", 10);
  fill(pen, circle(52, -52, 28), "#d31f12");
  stroke(pen, new Path2D("M52-68V-52M52-37v.1"), "#fff", 9);
});

/** The board under a camera. Points are in the canvas's pixels. */
export class EditorScene extends Scene {
  private texture: Texture | undefined;
  private sprites: { easel: SpriteEasel; sheet: Container } | undefined;
  private draft: DraftView | undefined;
  private isStale = true;
  private timeMs = 0;
  private restsAtMs = livelyMs;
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
    const layers = range(markLayer + 1).map(() => new Container());
    const sheet = this.root.addChild(new Container({ children: layers }));
    this.sprites = { easel: new SpriteEasel(this, spriteCellSize, layers), sheet };
    this.draft = undefined;
    this.moveCamera([0, 0]);
    this.frame(0);
  }

  override frame(deltaMs: number): boolean {
    const { fit, seen, sprites } = this;
    const { level, kind, paintWay } = this.picture;
    const draft = (this.draft ??= kind.inEditor(level, fit));
    const [x, y] = [-Math.round(this.pan[0]), -Math.round(this.pan[1])];
    if (this.isStale && this.texture)
      this.rebake(this.texture, (pen) =>
        placed(pen, x, y, 1, () => {
          draft.paint(pen, fit, seen);
          paintWay?.(pen, fit);
        }),
      );
    this.isStale = false;
    const isLively = draft.move !== undefined && !reducedMotion.peek() && this.timeMs < this.restsAtMs;
    if (isLively) this.timeMs += deltaMs;
    sprites?.sheet.position.set(x + fit.left, y + fit.top);
    sprites?.sheet.scale.set(fit.cellSize / spriteCellSize);
    sprites?.easel.draw((easel) => {
      draft.move?.(easel, this.timeMs, seen);
      this.drawMarks(easel);
    });
    return isLively;
  }

  show(picture: Picture): void {
    const before = this.picture;
    const isSame =
      picture.kind === before.kind &&
      picture.isTurned === before.isTurned &&
      (["board", "name", "rules"] as const).every((part) => picture.level[part] === before.level[part]);
    this.picture = picture;
    this.restsAtMs = this.timeMs + livelyMs;
    if (!isSame) this.draft = undefined;
    if (isSame && picture.paintWay === before.paintWay) requestFrame();
    else this.moveCamera([0, 0]);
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

  /** In cells. */
  private get seen(): Area {
    const { left, top, cellSize } = this.fit;
    const [x, y] = [this.pan[0] - left, this.pan[1] - top];
    const { width = 0, height = 0 } = this.size ?? {};
    return {
      left: x / cellSize,
      top: y / cellSize,
      right: (x + width) / cellSize,
      bottom: (y + height) / cellSize,
    };
  }

  private drawMarks(easel: Easel): void {
    for (const [mark, cell] of [
      [faultArt, this.picture.fault],
      [cursorArt, this.picture.cursor],
    ] as const) {
      if (cell === undefined) continue;
      const [column, row] = this.fit.seenAt(cell);
      easel(mark, { x: column + 0.5, y: row + 0.5, shape: shapeOf(), alpha: 1, layer: markLayer });
    }
  }
}
