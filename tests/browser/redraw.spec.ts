import { expect, openId, status, test } from "../support/page";

/** Stands in for the frame clock, so that the test decides when a frame is drawn. */
function stepFramesByHand() {
  const waiting = [];
  let nowMs = 0;
  window.holdFrames = () => (window.requestAnimationFrame = (draw) => waiting.push(draw));
  window.stepFrame = () => {
    nowMs = (nowMs || performance.now()) + 1000 / 60;
    for (const draw of waiting.splice(0)) draw(nowMs);
  };
}

/** Copies all drawing on the stage to a second canvas, but for the clips, so that it is always drawn whole. */
function drawAlsoUnclipped() {
  const pens = CanvasRenderingContext2D.prototype;
  const whole = new OffscreenCanvas(1, 1).getContext("2d", { alpha: false });
  let clips = 0;
  for (const name of ["clearRect", "fillRect", "drawImage", "clip"]) {
    const original = pens[name];
    pens[name] = function (...args) {
      original.apply(this, args);
      if (!this.canvas.dataset?.renderer) return;
      if (name === "clip") {
        clips++;
        return;
      }
      for (const side of ["width", "height"])
        if (whole.canvas[side] !== this.canvas[side]) whole.canvas[side] = this.canvas[side];
      for (const state of ["globalAlpha", "globalCompositeOperation", "fillStyle"])
        whole[state] = this[state];
      whole.setTransform(this.getTransform());
      whole[name](...args);
    };
  }
  window.compareStage = () => {
    const canvas = document.querySelector(".stage canvas");
    const [shown, right] = [canvas.getContext("2d"), whole].map(
      (pen) => pen.getImageData(0, 0, canvas.width, canvas.height).data,
    );
    let wrongValues = 0;
    // Resampling rounds a little differently from the edge of a clip.
    for (let index = 0; index < shown.length; index++)
      if (Math.abs(shown[index] - right[index]) > 12) wrongValues++;
    return { wrongValues, clips };
  };
}

test.use({ viewport: { width: 800, height: 600 } });

for (const [id, keys, ready] of [
  ["cycles:arcade-small-fast-pillars-3-person-person:a", "e . w q d e ArrowUp . s", "Go"],
  ["maze:campaign:1-01", "ArrowRight ArrowUp", "moves left"],
]) {
  test(`without a GPU, ${id} is drawn in parts and looks as if drawn whole`, async ({ page }) => {
    await page.addInitScript(stepFramesByHand);
    await page.addInitScript(drawAlsoUnclipped);
    await openId(page, id);
    const attributes = await page
      .locator(".stage canvas")
      .evaluate((canvas) => canvas.getContext("2d")?.getContextAttributes());
    test.skip(!attributes, "This machine has a GPU");
    expect(attributes.desynchronized).toBe(false);
    await expect(status(page)).toContainText(ready);
    await page.evaluate(() => void holdFrames());
    for (const key of keys.split(" ")) {
      await page.keyboard.press(key);
      await page.evaluate(() => Array.from({ length: 12 }, stepFrame));
      expect(await page.evaluate(() => compareStage())).toMatchObject({ wrongValues: 0 });
    }
    expect((await page.evaluate(() => compareStage())).clips).toBeGreaterThan(0);
  });
}
