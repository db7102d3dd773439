import { CanvasSource, Texture } from "pixi.js";
import type { Pen } from "./paint";

export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas }) });
}

const canvasOf = ({ source }: Texture): HTMLCanvasElement => source.resource as HTMLCanvasElement;

export function penOf(texture: Texture): Pen | null {
  return canvasOf(texture).getContext("2d");
}

/** Frees the pixels at once. Pixi only lets go of the canvas, which then waits for the garbage collector. */
export function discardTexture(texture: Texture): void {
  const canvas = canvasOf(texture);
  texture.destroy(true);
  canvas.width = 0;
}
