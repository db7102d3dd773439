import type { Size } from "./paint";

/**
 * The browser lays a box on whole device pixels, so its size there can be one off its CSS size times the scale.
 * WebKit does not report that size, and a browser that emulates another display reports it at the real one's scale.
 */
export function pixelSizeOf(
  { contentRect, devicePixelContentBoxSize }: ResizeObserverEntry,
  scale: number,
): Size {
  const exact = devicePixelContentBoxSize?.[0];
  const side = (cssPixels: number, reported = Infinity): number =>
    Math.abs(reported - cssPixels * scale) < 1.5 ? reported : Math.round(cssPixels * scale);
  return {
    width: side(contentRect.width, exact?.inlineSize),
    height: side(contentRect.height, exact?.blockSize),
  };
}

/**
 * Calls `repaint` whenever a canvas that fills `element` must be painted afresh: at first, at a new size, and after
 * a reset of the GPU has wiped it. Returns the function that stops it.
 */
export function keepPainted(
  element: Element,
  canvas: HTMLCanvasElement,
  repaint: (size: Size) => void,
): () => void {
  const observer = new ResizeObserver(([entry]) => entry && repaint(pixelSizeOf(entry, devicePixelRatio)));
  // This box also changes when the window moves to a display of another scale. WebKit throws if asked for it.
  const hasDeviceBox = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  const observeAfresh = (): void => {
    observer.disconnect();
    observer.observe(element, { box: hasDeviceBox ? "device-pixel-content-box" : "content-box" });
  };
  const listening = new AbortController();
  for (const type of ["contextrestored", "webglcontextrestored"])
    canvas.addEventListener(type, observeAfresh, { signal: listening.signal });
  observeAfresh();
  return () => {
    listening.abort();
    observer.disconnect();
  };
}
