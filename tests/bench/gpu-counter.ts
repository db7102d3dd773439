// The page's side is text, because the TypeScript runner rewrites functions in ways that a page cannot run.
const counter = `{
  const gl = WebGL2RenderingContext.prototype;
  const before = (name, note) => {
    const original = gl[name];
    gl[name] = function (...args) { note(this, args); return original.apply(this, args); };
  };
  const textures = new Map();
  let [bytesThisFrame, frames] = [0, []];

  // A call gives its size, or else ends with the picture whose size it takes. Pixi's textures have 4 bytes a pixel.
  const bytesOf = (args, widthAt) => {
    const { width, height } = args.length > 7 ? { width: args[widthAt], height: args[widthAt + 1] } : args.at(-1);
    return 4 * width * height;
  };
  before("texImage2D", (context, args) => {
    textures.set(context.getParameter(context.TEXTURE_BINDING_2D), bytesOf(args, 3));
    if (args.at(-1)) bytesThisFrame += bytesOf(args, 3);
  });
  before("texSubImage2D", (context, args) => (bytesThisFrame += bytesOf(args, 4)));
  before("deleteTexture", (context, [texture]) => textures.delete(texture));
  before("bufferData", (context, [, data]) => (bytesThisFrame += data.byteLength ?? 0));
  before("bufferSubData", (context, [, , data, , length]) => (bytesThisFrame += length * data.BYTES_PER_ELEMENT || data.byteLength));

  // Pixi clears the canvas to begin each frame, and draws the whole of it before anything else can run.
  let isDrawing = false;
  before("clear", () => {
    if (isDrawing) return;
    isDrawing = true;
    queueMicrotask(() => {
      frames.push(bytesThisFrame);
      [bytesThisFrame, isDrawing] = [0, false];
    });
  });

  window.gpuCounter = {
    takeFrames: () => frames.splice(0),
    textureBytes: () => [...textures.values()].reduce((total, bytes) => total + bytes, 0),
  };
}`;

/**
 * Counts what the app gives WebGL. Call it before the page loads, with `claimRealGpu` on a machine without a GPU.
 * Every figure is in megabytes.
 */
export async function installGpuCounter(page) {
  await page.addInitScript(counter);
  const takeFrames = async () => (await page.evaluate("gpuCounter.takeFrames()")).map((bytes) => bytes / 1e6);
  return {
    /** What was uploaded for each frame drawn during `play`: textures and vertices. */
    async uploadsDuring(play) {
      await takeFrames();
      await play();
      return takeFrames();
    },
    /** What the textures now on the GPU take up. */
    textureMb: async () => (await page.evaluate("gpuCounter.textureBytes()")) / 1e6,
  };
}
