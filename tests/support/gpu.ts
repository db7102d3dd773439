/** Makes software WebGL report the name of a graphics card, so that the app chooses its WebGL renderer. */
export function claimRealGpu() {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === 0x9246 ? "A graphics card" : getParameter.call(this, name);
  };
}
