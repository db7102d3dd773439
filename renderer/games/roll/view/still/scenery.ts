import { Container } from "pixi.js";
import type { Area } from "../../../../engine/drawing/areas";
import type { Outlook } from "../outlook";
import { ChunkLayer, type ChunkStore } from "./chunk-layer";
import type { CoursePainter } from "./course-painter";

/** The parts of a course that play never changes. */
export interface Scenery {
  /** Each lies just below the layer of moving things that has the same index. */
  layers: readonly Container[];
  /** Takes the area in view, in cells. */
  show(area: Area, outlook: Outlook): void;
  destroy(): void;
}

/** One picture, whose sides and light stand still. It is quick enough without a GPU. */
export function flatScenery(painter: CoursePainter, cellSize: number, store: ChunkStore): Scenery {
  const chunks = new ChunkLayer(
    { name: "whole", cellSize, isOpaque: true, paint: (pen, area) => painter.whole(pen, area) },
    store,
  );
  return {
    layers: [chunks.container, new Container(), new Container(), new Container()],
    show: (area) => chunks.show(area),
    destroy: () => chunks.destroy(),
  };
}
