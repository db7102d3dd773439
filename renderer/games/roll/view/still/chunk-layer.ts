import { Container, Rectangle, Sprite, Texture } from "pixi.js";
import { type Area, grown, isIn, pixelsIn, shared } from "../../../../engine/drawing/areas";
import { discardTexture, textureOf } from "../../../../engine/drawing/canvas-texture";
import { painted, type Pen, placed, type Point } from "../../../../engine/drawing/paint";
import { drawsWithGpu } from "../../../../engine/drawing/stage";

/** In pixels. Small enough to paint and upload within a frame. */
const chunkSide = 256;
/** Chunks further than this many from the view are freed, so that a large course costs no more than a small one. */
const keptChunks = 2;
/** Time enough to paint a whole row or column of chunks, one in each frame. */
const framesAhead = 16;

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

/** Where a view will be if it keeps moving as it did in the last frame. */
function foreseen(before: Area, { left, top, right, bottom }: Area): Area {
  const [across, down] = [(left - before.left) * framesAhead, (top - before.top) * framesAhead];
  return { left: left + across, top: top + down, right: right + across, bottom: bottom + down };
}

/** A picture with no edge, painted in chunks as they come into view. Its origin is the course's. */
export class ChunkLayer {
  readonly container = new Container();
  private readonly chunks = new Map<string, { place: Point; sprite?: Sprite }>();
  private shown: Area | undefined;

  constructor(
    private readonly painting: Painting,
    private readonly store: ChunkStore,
  ) {}

  /** Paints what an area of cells needs, and one chunk that it is moving towards, so that scrolling seldom waits. */
  show(area: Area): void {
    const inView = this.chunksUnder(area);
    const before = this.shown ?? area;
    this.shown = area;
    // A view at rest may set off any way.
    const isAtRest = area.left === before.left && area.top === before.top;
    const soon = isAtRest
      ? grown(inView, 1)
      : shared(grown(inView, 1), this.chunksUnder(foreseen(before, area)));
    for (const [name, { place, sprite }] of this.chunks) {
      // A GPU is sent a chunk when it is first drawn, which should not be in the frame that needs a whole row.
      if (sprite) sprite.visible = isIn(grown(inView, drawsWithGpu() ? 1 : 0), place);
      if (!isIn(grown(inView, keptChunks), place)) this.free(name);
    }
    const painting = this.missingIn(inView).filter((place) => this.add(place));
    if (painting.length === 0) this.missingIn(soon).some((place) => this.add(place));
  }

  destroy(): void {
    for (const name of this.chunks.keys()) this.free(name);
  }

  /** The first and last column and row. */
  private chunksUnder({ left, top, right, bottom }: Area): Area {
    const inChunks = (cells: number): number => Math.floor((cells * this.painting.cellSize) / chunkSide);
    return { left: inChunks(left), top: inChunks(top), right: inChunks(right), bottom: inChunks(bottom) };
  }

  private missingIn({ left, top, right, bottom }: Area): Point[] {
    const missing: Point[] = [];
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++)
        if (!this.chunks.has(`${column} ${row}`)) missing.push([column, row]);
    return missing;
  }

  private free(name: string): void {
    const sprite = this.chunks.get(name)?.sprite;
    if (this.store.canvases.has(this.painting.name + name)) sprite?.texture.destroy(true);
    else if (sprite) discardTexture(sprite.texture);
    sprite?.destroy();
    this.chunks.delete(name);
  }

  /** Returns whether there was anything to paint. */
  private add([column, row]: Point): boolean {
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
    this.chunks.set(`${column} ${row}`, { place: [column, row], sprite });
    return sprite !== undefined;
  }
}
