import { Container, Rectangle, Sprite, Texture } from "pixi.js";
import { type Area, pixelsIn, shared } from "../../../../engine/drawing/areas";
import { discardTexture, textureOf } from "../../../../engine/drawing/canvas-texture";
import { painted, type Pen, placed } from "../../../../engine/drawing/paint";

/** In pixels. Small enough to paint and upload within a frame. */
const chunkSide = 256;
/** Chunks further than this many from the view are freed, so that a large course costs no more than a small one. */
const keptChunks = 3;

export interface Painting {
  name: string;
  /** Pixels for a cell. */
  cellSize: number;
  isOpaque: boolean;
  /** Where there is nothing to paint, there is no chunk. */
  isNeededIn?(area: Area): boolean;
  paint(pen: Pen, area: Area): void;
}

/** Keeps the chunks round a course's start for as long as it is played, so that a retry paints nothing. */
export interface ChunkStore {
  area: Area;
  canvases: Map<string, HTMLCanvasElement>;
}

/** A picture with no edge, painted in chunks as they come into view. Its origin is the course's. */
export class ChunkLayer {
  readonly container = new Container();
  private readonly chunks = new Map<string, { column: number; row: number; sprite?: Sprite }>();

  constructor(
    private readonly painting: Painting,
    private readonly store: ChunkStore,
  ) {}

  /** Paints what an area of cells needs, and one chunk next to it, so that scrolling seldom has to wait. */
  show(area: Area): void {
    const inChunks = (cells: number): number => Math.floor((cells * this.painting.cellSize) / chunkSide);
    const [left, top, right, bottom] = [
      inChunks(area.left),
      inChunks(area.top),
      inChunks(area.right),
      inChunks(area.bottom),
    ];
    const awayOf = (column: number, row: number): number =>
      Math.max(left - column, column - right, top - row, row - bottom);
    for (const [name, { column, row, sprite }] of this.chunks) {
      if (sprite) sprite.visible = awayOf(column, row) <= 1;
      if (awayOf(column, row) > keptChunks) this.free(name);
    }
    let ahead: [number, number] | undefined;
    let isBusy = false;
    for (let row = top - 1; row <= bottom + 1; row++) {
      for (let column = left - 1; column <= right + 1; column++) {
        if (this.chunks.has(`${column} ${row}`)) continue;
        if (awayOf(column, row) > 0) ahead = [column, row];
        else isBusy = this.add(column, row) || isBusy;
      }
    }
    if (ahead && !isBusy) this.add(...ahead);
  }

  destroy(): void {
    for (const name of this.chunks.keys()) this.free(name);
  }

  private free(name: string): void {
    const sprite = this.chunks.get(name)?.sprite;
    if (this.store.canvases.has(this.painting.name + name)) sprite?.texture.destroy(true);
    else if (sprite) discardTexture(sprite.texture);
    sprite?.destroy();
    this.chunks.delete(name);
  }

  /** Returns whether there was anything to paint. */
  private add(column: number, row: number): boolean {
    const { painting, store } = this;
    const { cellSize } = painting;
    const [x, y] = [column * chunkSide, row * chunkSide];
    const area = {
      left: x / cellSize,
      top: y / cellSize,
      right: (x + chunkSide) / cellSize,
      bottom: (y + chunkSide) / cellSize,
    };
    let sprite: Sprite | undefined;
    if (painting.isNeededIn?.(area) ?? true) {
      // A pixel more on each side lets chunks be enlarged with no seam.
      const paint = (pen: Pen): void =>
        placed(pen, 1 - x, 1 - y, cellSize / 100, () => painting.paint(pen, area));
      const name = `${painting.name}${column} ${row}`;
      const canvas =
        store.canvases.get(name) ?? painted(chunkSide + 2, chunkSide + 2, paint, painting.isOpaque);
      if (pixelsIn(shared(area, store.area)) > 0) store.canvases.set(name, canvas);
      const { source } = textureOf(canvas);
      const texture = new Texture({ source, frame: new Rectangle(1, 1, chunkSide, chunkSide) });
      sprite = this.container.addChild(new Sprite({ texture, x, y }));
    }
    this.chunks.set(`${column} ${row}`, { column, row, sprite });
    return sprite !== undefined;
  }
}
