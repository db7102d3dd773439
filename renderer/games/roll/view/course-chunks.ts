import { Container, Sprite } from "pixi.js";
import { type Area, around, pixelsIn, shared } from "../../../engine/drawing/areas";
import { discardTexture, penOf, textureOf } from "../../../engine/drawing/canvas-texture";
import { painted, type Pen, placed, stroke } from "../../../engine/drawing/paint";
import { updateAreas } from "../../../engine/drawing/texture-changes";
import { range } from "../../../engine/rules/lists";
import type { Vector } from "../rules/ground";
import type { CourseView } from "./course-view";
import { CoursePainter, type Patch } from "./layers";
import type { Look } from "./looks";
import { routePath } from "./route";

const chunkCells = 6;
/** Chunks further than this from the view are freed, so that a large course costs no more than a small one. */
const keptChunks = 3;
const pencilInk = "#8a735a70";

interface Chunk {
  patch: Patch;
  ground: Sprite;
  sprites: Sprite[];
}

/** The course's still parts, painted in chunks as they come into view. */
export class CourseChunks {
  readonly ground = new Container();
  readonly shadows = new Container();
  readonly walls = new Container();
  private readonly chunks = new Map<number, Chunk>();
  private readonly painter: CoursePainter;
  private tracedCount = 0;

  constructor(
    private readonly view: CourseView,
    look: Look,
    private readonly cellSize: number,
    private trace: readonly Vector[],
  ) {
    this.painter = new CoursePainter(view, look, cellSize, "field");
  }

  /** Paints what this area of pixels needs, and one chunk next to it, so that scrolling seldom has to wait. */
  show({ left, top, right, bottom }: Area): void {
    const size = chunkCells * this.cellSize;
    const across = Math.ceil(this.view.columns / chunkCells);
    let mayWorkAhead = true;
    for (const index of range(across * Math.ceil(this.view.rows / chunkCells))) {
      const [x, y] = [(index % across) * size, Math.floor(index / across) * size];
      const away = Math.max(left - x - size, x - right, top - y - size, y - bottom) / size;
      if (!this.chunks.has(index) && (away < 0 || (away < 1 && mayWorkAhead))) {
        this.chunks.set(index, this.paintChunk(x / this.cellSize, y / this.cellSize));
        mayWorkAhead = false;
      }
      if (away > keptChunks) this.free(index);
      for (const sprite of this.chunks.get(index)?.sprites ?? []) sprite.visible = away < 0;
    }
  }

  /** Draws what has been added to the trace. Another trace starts on a clean sheet. */
  follow(trace: readonly Vector[]): void {
    if (trace !== this.trace) {
      this.trace = trace;
      this.tracedCount = 0;
      for (const { ground, patch } of this.chunks.values()) {
        this.drawOn(ground, (pen) => this.painter.ground(pen, patch));
        ground.texture.source.update();
      }
    }
    const fresh = trace.slice(Math.max(0, this.tracedCount - 1));
    if (trace.length === this.tracedCount) return;
    this.tracedCount = trace.length;
    const places = fresh.map((point) => this.view.placeOf(point));
    for (const { ground } of this.chunks.values()) {
      const areas = places.map(([x, y]) => ({
        left: (x - 0.7) * this.cellSize - ground.x,
        right: (x + 0.7) * this.cellSize - ground.x,
        top: (y - 0.7) * this.cellSize - ground.y,
        bottom: (y + 0.7) * this.cellSize - ground.y,
      }));
      const own = areas.filter(
        (area) => pixelsIn(shared(area, { left: 0, top: 0, right: ground.width, bottom: ground.height })) > 0,
      );
      if (own.length === 0) continue;
      this.drawOn(ground, (pen) => this.paintRoute(pen, fresh));
      updateAreas(ground.texture.source, [own.reduce(around)]);
    }
  }

  destroy(): void {
    for (const index of this.chunks.keys()) this.free(index);
  }

  private free(index: number): void {
    for (const sprite of this.chunks.get(index)?.sprites ?? []) {
      discardTexture(sprite.texture);
      sprite.destroy();
    }
    this.chunks.delete(index);
  }

  private paintRoute(pen: Pen, points: readonly Vector[]): void {
    pen.lineCap = "butt";
    stroke(pen, routePath(points, this.view, this.cellSize), pencilInk, Math.max(1, this.cellSize / 20));
    pen.lineCap = "round";
  }

  private drawOn({ texture, x, y }: Sprite, paint: (pen: Pen) => void): void {
    const pen = penOf(texture);
    if (pen) placed(pen, -x, -y, 1, () => paint(pen));
  }

  private paintChunk(column: number, row: number): Chunk {
    const { view, cellSize, painter } = this;
    const patch = {
      column,
      row,
      columns: Math.min(chunkCells, view.columns - column),
      rows: Math.min(chunkCells, view.rows - row),
    };
    const layer = (name: "ground" | "shadows" | "walls"): Sprite => {
      const [x, y] = [column * cellSize, row * cellSize];
      const paint = (pen: Pen): void => placed(pen, -x, -y, 1, () => painter[name](pen, patch));
      const canvas = painted(patch.columns * cellSize, patch.rows * cellSize, paint, name === "ground");
      return this[name].addChild(new Sprite({ texture: textureOf(canvas), x, y }));
    };
    const ground = layer("ground");
    this.drawOn(ground, (pen) => this.paintRoute(pen, this.trace.slice(0, this.tracedCount)));
    return {
      patch,
      ground,
      sprites: [ground, ...(painter.hasWalls(patch) ? [layer("shadows"), layer("walls")] : [])],
    };
  }
}
