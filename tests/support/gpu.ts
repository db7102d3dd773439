/** Chromium then treats SwiftShader as a graphics card, for 2D canvases too, and survives any number of its resets. */
export const asIfGpu = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--ignore-gpu-blocklist",
  "--enable-gpu-rasterization",
  "--disable-gpu-process-crash-limit",
  "--disable-domain-blocking-for-3d-apis",
];

/** Makes software WebGL report the name of a graphics card, so that the app chooses its WebGL renderer. */
export function claimRealGpu() {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === 0x9246 ? "A graphics card" : getParameter.call(this, name);
  };
}
