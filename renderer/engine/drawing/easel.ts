import { type Pen, placed } from "./paint";

/** A small picture round the origin, where a cell is 100 units wide. Its size is in those units. */
export interface Art {
  width: number;
  height: number;
  paint(pen: Pen): void;
}

export const art = (width: number, paint: Art["paint"], height = width): Art => ({ width, height, paint });

/** Where a picture's right and down point. */
export type Shape = readonly [rightX: number, rightY: number, downX: number, downY: number];

/** Stretched first, and then turned clockwise by some radians. */
export function shapeOf(turn = 0, scaleX = 1, scaleY = scaleX): Shape {
  const [cosine, sine] = [Math.cos(turn), Math.sin(turn)];
  return [cosine * scaleX, sine * scaleX, -sine * scaleY, cosine * scaleY];
}

/** In cells. Within a layer, what is drawn later lies on top. */
export interface Placing {
  x: number;
  y: number;
  shape: Shape;
  alpha: number;
  layer: number;
}

/**
 * Draws one picture in the current frame. Callers keep no sprites, and place everything again for each frame,
 * so the same code can draw on a playfield (`SpriteEasel`) and on a plain canvas (`drawWithPen`).
 */
export type Easel = (art: Art, placing: Placing) => void;

/** Draws one frame with a pen whose unit is a pixel. */
export function drawWithPen(pen: Pen, cellSize: number, drawAll: (easel: Easel) => void): void {
  const drawn: [Art, Placing][] = [];
  drawAll((...each) => drawn.push(each));
  for (const [each, { x, y, shape, alpha }] of drawn.sort(([, a], [, b]) => a.layer - b.layer)) {
    placed(pen, x * cellSize, y * cellSize, cellSize / 100, () => {
      pen.transform(...shape, 0, 0);
      pen.globalAlpha = alpha;
      each.paint(pen);
    });
  }
}
