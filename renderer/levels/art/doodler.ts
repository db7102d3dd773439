import type { Texture } from "pixi.js";
import { type Pen, placed } from "../../engine/drawing/paint";
import type { Scene } from "../../engine/drawing/scene";
import { stampScale } from "./sheet";

/** Paints a texture whose cell is 100 units wide around the origin. */
export type Doodler = (paint: (pen: Pen) => void, cells?: number) => Texture;

export function doodlerFor(scene: Scene, cellSize: number): Doodler {
  return (paint, cells = stampScale) =>
    scene.bake(cellSize * cells, cellSize * cells, (pen, side) =>
      placed(pen, side / 2, side / 2, cellSize / 100, () => paint(pen)),
    );
}
