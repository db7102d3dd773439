/** Draws a frame and says whether another is needed. */
type Draw = (deltaMs: number) => boolean;

/** After a hitch the game slows down rather than jumping ahead of the player. */
const longestFrameMs = 100;

let draw: Draw | undefined;
let request: number | undefined;
let lastFrameMs: number | undefined;

export function drawWith(next: Draw | undefined): void {
  draw = next;
  requestFrame();
}

/** Frames are drawn on demand, so a still screen costs nothing. */
export function requestFrame(): void {
  if (draw) request ??= requestAnimationFrame(onFrame);
}

function onFrame(nowMs: number): void {
  request = undefined;
  const deltaMs = lastFrameMs === undefined ? 1000 / 60 : Math.min(nowMs - lastFrameMs, longestFrameMs);
  if (draw?.(deltaMs)) requestFrame();
  lastFrameMs = request === undefined ? undefined : nowMs;
}
