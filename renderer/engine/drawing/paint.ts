export type Pen = CanvasRenderingContext2D;
export type Painter = (pen: Pen, width: number, height: number) => void;
export type Point = readonly [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

export const fullTurn = Math.PI * 2;

/**
 * A picture in main memory, where a reset of the GPU cannot wipe it, so it may be kept for any time.
 * An opaque one is drawn by copying instead of blending, which is much quicker for a large one without a GPU.
 */
export function painted(width: number, height: number, paint: Painter, isOpaque = false): HTMLCanvasElement {
  return paintedWith({ alpha: !isOpaque, willReadFrequently: true }, width, height, paint);
}

/** Quicker to paint, but its owner must paint it again after a reset of the GPU, as a scene does. */
export function paintedOnGpu(width: number, height: number, paint: Painter): HTMLCanvasElement {
  return paintedWith({}, width, height, paint);
}

function paintedWith(
  settings: CanvasRenderingContext2DSettings,
  width: number,
  height: number,
  paint: Painter,
): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const pen = canvas.getContext("2d", settings);
  if (pen) {
    pen.lineCap = pen.lineJoin = "round";
    paint(pen, canvas.width, canvas.height);
  }
  return canvas;
}

/** Paints with the origin moved and scaled, and leaves the pen as it was. */
export function placed(pen: Pen, x: number, y: number, scale: number, paint: () => void, rotation = 0): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(rotation);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

type Ink = string | CanvasGradient;

export function fill(pen: Pen, path: Path2D, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(path);
}

export function circle(x: number, y: number, radius: number, radiusY = radius): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radiusY, 0, 0, fullTurn);
  return path;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function line(points: readonly Point[], closed = false): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

/** Spreads colours evenly along a gradient, unless their positions are given. */
export function shades(gradient: CanvasGradient, colours: string[], positions?: number[]): CanvasGradient {
  colours.forEach((colour, index) =>
    gradient.addColorStop(positions?.[index] ?? index / (colours.length - 1), colour),
  );
  return gradient;
}

/** Paints with a halo. The blur is scaled by the pen's transform here, because canvas shadows ignore it. */
export function glowing(pen: Pen, colour: string, blur: number, paint: () => void, dropY = 0): void {
  const { a, b } = pen.getTransform();
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * Math.hypot(a, b);
  pen.shadowOffsetY = dropY * Math.hypot(a, b);
  paint();
  pen.restore();
}

export function lettering(pen: Pen, text: string, x: number, y: number, font: string, ink: Ink): void {
  pen.font = font;
  pen.fillStyle = ink;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(text, x, y);
}

/** A short moving picture. */
export interface Reel {
  durationMs: number;
  /** Paints what never moves, once, and returns the painter of each frame. */
  prepare(pen: Pen, width: number, height: number): (pen: Pen, timeMs: number) => void;
}

/** An SVG path together with its mirror image, across x for a scale of -1, 1 and across y for 1, -1. */
export function mirrored(half: string, scaleX: number, scaleY: number): Path2D {
  const whole = new Path2D(half);
  whole.addPath(new Path2D(half), new DOMMatrix().scale(scaleX, scaleY));
  return whole;
}
