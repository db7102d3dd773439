/** A touch screen that several fingers can be on. `put` returns the finger, to move and lift. */
export async function glassOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Set();
  let [count, aheadSeconds] = [0, 0];
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: Date.now() / 1000 + aheadSeconds,
    });
  return {
    /** Later touches carry a later time, so that a rest costs the test none. */
    wait: (seconds) => (aheadSeconds += seconds),
    async put({ x, y }, radius = 10) {
      const point = { id: count++, x, y, radiusX: radius, radiusY: radius };
      down.add(point);
      await send("touchStart", [...down]);
      return {
        async moveBy(right, downwards) {
          for (let half = 0; half < 2; half++) {
            Object.assign(point, { x: point.x + right / 2, y: point.y + downwards / 2 });
            await send("touchMove", [...down]);
          }
        },
        async lift() {
          down.delete(point);
          await send("touchEnd", [point]);
        },
      };
    },
  };
}
