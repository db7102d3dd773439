import "pixi.js/mesh";
import "pixi.js/unsafe-eval";
import { autoDetectRenderer, Container, extensions, type Renderer, Sprite, Texture, Ticker } from "pixi.js";
import { areaUploader } from "./area-uploader";
import { keepPainted } from "./canvas-box";
import { drawWith } from "./frames";
import type { Size } from "./paint";
import { redrawOf } from "./redraw";

/** What the stage needs of a scene. */
interface Drawable {
  root: Container;
  layout(size: Size): void;
  frame(deltaMs: number): boolean;
  destroy(): void;
}

let renderer: Promise<Renderer> | undefined;
let isWebGl = false;

/** Known by the time that a scene is built. */
export const drawsWithGpu = (): boolean => isWebGl;

/** Software WebGL is several times slower than the canvas renderer, and only its name gives it away. */
function hasRealGpu(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  const names = context?.getExtension("WEBGL_debug_renderer_info");
  const name: unknown = names && context?.getParameter(names.UNMASKED_RENDERER_WEBGL);
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return typeof name === "string" && !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** A driver takes a few seconds to restart. If the context never returns, the game resumes from its save. */
function reloadIfContextStaysLost(canvas: HTMLCanvasElement): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  canvas.addEventListener("webglcontextlost", () => (timer = setTimeout(() => location.reload(), 5000)));
  canvas.addEventListener("webglcontextrestored", () => clearTimeout(timer));
}

async function createRenderer(): Promise<Renderer> {
  // Pixi's housekeeping ticker would otherwise ask for frames for ever.
  Ticker.system.autoStart = false;
  extensions.add(areaUploader);
  const canvas = document.createElement("canvas");
  const hasGpu = hasRealGpu();
  // Never `desynchronized`: it is quicker, but Chromium's GPU process then grows by gigabytes in long play.
  if (!hasGpu) canvas.getContext("2d", { alpha: false });
  const created = await autoDetectRenderer({
    canvas,
    preference: hasGpu ? ["webgl", "canvas"] : ["canvas"],
    skipExtensionImports: true,
  });
  created.canvas.dataset.renderer = created.name;
  isWebGl = created.name !== "canvas";
  reloadIfContextStaysLost(created.canvas);
  // Pixi builds its shaders for the first sprite that it draws, which should not be a game's.
  const sprite = new Sprite(Texture.WHITE);
  created.render(new Container({ children: [sprite] }));
  sprite.parent?.destroy({ children: true });
  return created;
}

/** One renderer serves the whole run. */
export function warmStage(): Promise<Renderer> {
  return (renderer ??= createRenderer());
}

/** Shows a scene in an element, at the device's own pixels. Returns the function that removes it. */
export function mountScene(scene: Drawable, element: HTMLElement): () => void {
  let unmount: (() => void) | undefined;
  let isWanted = true;

  void warmStage().then((pixi) => {
    if (!isWanted) return;
    const redraw = redrawOf(pixi, scene.root);
    const stopPainting = keepPainted(element, pixi.canvas, (size) => {
      const [width, height] = [Math.max(1, size.width), Math.max(1, size.height)];
      pixi.resize(width, height);
      scene.layout({ width, height });
      redraw.everything();
    });
    // Opaque, in the screen's own colour: without a GPU, blending a see-through canvas costs frames.
    pixi.background.color = getComputedStyle(element).getPropertyValue("--ground").trim();
    element.append(pixi.canvas);
    drawWith((deltaMs) => {
      const isMoving = scene.frame(deltaMs);
      redraw.changes();
      return isMoving;
    });
    unmount = () => {
      stopPainting();
      drawWith(undefined);
      pixi.canvas.remove();
    };
  });

  return () => {
    isWanted = false;
    unmount?.();
    scene.destroy();
    // Pixi's ticker is stopped, so it would never free its references to the scene by itself.
    void renderer?.then((pixi) => pixi.gc.run());
  };
}
