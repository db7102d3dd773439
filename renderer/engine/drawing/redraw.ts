import type { Container, Renderer } from "pixi.js";
import type { Area } from "./areas";
import type { Pen } from "./paint";
import { SceneChanges } from "./scene-changes";

/** Keeps a renderer's canvas up to date with a scene. */
export interface Redraw {
  changes(): void;
  /** For a canvas that has been resized, which wipes it. */
  everything(): void;
}

/** A GPU draws every frame whole. Without one, each pixel costs time, so only what has changed is drawn. */
export function redrawOf(pixi: Renderer, root: Container): Redraw {
  const pen = pixi.name === "canvas" ? pixi.canvas.getContext("2d") : null;
  const drawWhole = (): void => pixi.render(root);
  if (!pen) return { changes: drawWhole, everything: drawWhole };

  const scene = new SceneChanges();
  const changes = (): void => {
    const areas = scene.take(root, pixi.canvas);
    // Without a clip, the browser can skip copying the last frame.
    if (areas === "everything") drawWhole();
    else for (const area of areas) drawWithin(area, pen, drawWhole);
  };
  return {
    changes,
    everything() {
      scene.reset();
      changes();
    },
  };
}

function drawWithin({ left, top, right, bottom }: Area, pen: Pen, draw: () => void): void {
  pen.save();
  pen.resetTransform();
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  draw();
  // Pixi caches the blend mode that it last set, so `restore` must not change it behind Pixi's back.
  const { globalCompositeOperation } = pen;
  pen.restore();
  pen.globalCompositeOperation = globalCompositeOperation;
}
