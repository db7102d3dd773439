import { openStopped, runUntil } from "../support/clock";
import { asIfGpu, claimRealGpu } from "../support/gpu";
import { expect, test } from "../support/page";

// A scale that only a flag can give: Playwright's own is emulated, and lays boxes on CSS pixels.
test.use({
  browserFlags: [
    [...asIfGpu, "--force-device-scale-factor=1.25", "--window-size=701,603"],
    { scope: "worker" },
  ],
  viewport: null,
});

async function runFrames(page, count) {
  for (let frame = 0; frame < count; frame++) await page.clock.fastForward(100);
}

async function press(page, keys, framesAfterEach) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await runFrames(page, framesAfterEach);
  }
}

/** Each ends on a picture that play has changed. */
const plays = {
  "maze:campaign:1-01": (page) => press(page, "ArrowRight", 8),
  "code:classic:a": (page) => press(page, "1 2 3 4 Enter", 2),
  async "simon:classic:a"(page) {
    await runUntil(page, "Your turn", 500);
    await page.keyboard.down("w");
    await runFrames(page, 3);
  },
  async "cycles:arcade-small-slow-pillars-3-person-person:a"(page) {
    await runUntil(page, "Go");
    await press(page, "w ArrowDown d", 3);
  },
  async "roll:course:1-01"(page) {
    await page.keyboard.down("ArrowRight");
    await runFrames(page, 6);
  },
};

/** Hides all else, such as the Pause card that a reset brings up. */
async function pictureOf(page, canvases) {
  await page.evaluate((selector) => {
    for (const element of document.body.querySelectorAll("*"))
      element.style.setProperty("visibility", element.matches(selector) ? "visible" : "hidden", "important");
    for (const dialog of document.querySelectorAll("dialog")) dialog.style.display = "none";
  }, canvases);
  return page.screenshot({ animations: "disabled" });
}

/** The share of pixels that differ by more than resampling does. */
function difference(page, ...pictures) {
  return page.evaluate(
    async (files) => {
      const [a, b] = await Promise.all(
        files.map(async (file) => {
          const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0))]),
          );
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d", {
            willReadFrequently: true,
          });
          pen.drawImage(image, 0, 0);
          return pen.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      let count = 0;
      for (let index = 0; index < a.length; index += 4)
        if ([0, 1, 2].some((channel) => Math.abs(a[index + channel] - b[index + channel]) > 24)) count++;
      return count / (a.length / 4);
    },
    pictures.map((picture) => picture.toString("base64")),
  );
}

async function resetGpu(page, canvas) {
  await canvas.evaluate((element) => {
    for (const type of ["contextrestored", "webglcontextrestored"])
      element.addEventListener(type, () => (element.dataset.restored = "yes"));
  });
  const devtools = await page.context().browser().newBrowserCDPSession();
  await devtools.send("Browser.crashGpuProcess");
  await expect(canvas).toHaveAttribute("data-restored", "yes", { timeout: 60_000 });
}

for (const [id, play] of Object.entries(plays)) {
  test(
    `${id} looks the same on WebGL as without, and comes back after a reset of the GPU`,
    { tag: "@thorough" },
    async ({ page, browser }) => {
      const stagePicture = (shown) => pictureOf(shown, ".stage canvas");
      const playOn = async (shown, renderer) => {
        // Otherwise Roll has depth on WebGL alone.
        if (id.startsWith("roll")) await shown.emulateMedia({ reducedMotion: "reduce" });
        // Sparks then fly alike on both pages.
        await shown.addInitScript(() => (Math.random = () => 0.5));
        // Any start screen takes any ID, and an emulated GPU is slow over the pictures on Roll's.
        await openStopped(shown, id, "code");
        await expect(shown.locator(".stage canvas")).toHaveAttribute("data-renderer", renderer);
        // The scene is laid out by a real frame, and its first animations start from there.
        await shown.screenshot();
        await runFrames(shown, 8);
        await play(shown);
        return stagePicture(shown);
      };
      const plain = await browser.newPage();
      const expected = await playOn(plain, "canvas");
      // A reset pauses a timed game and ends any animation.
      await plain.locator(".stage canvas").dispatchEvent("webglcontextlost");
      await plain.locator(".stage canvas").dispatchEvent("contextrestored");
      const expectedAtRest = await stagePicture(plain);
      await plain.close();

      await page.addInitScript(claimRealGpu);
      expect(await difference(page, expected, await playOn(page, "webgl"))).toBeLessThan(0.001);
      await resetGpu(page, page.locator(".stage canvas"));
      await expect
        .poll(async () => difference(page, expectedAtRest, await stagePicture(page)), { timeout: 60_000 })
        .toBeLessThan(0.001);
    },
  );
}

test("on WebGL, Roll is the flat picture with some depth, and comes back after a reset of the GPU", async ({
  page,
  browser,
}) => {
  const atRest = async (shown) => {
    await openStopped(shown, "roll:board:roll2/bbbbbbbbbb/bp..hh.w.b/b.xx..b.gb/b.xx.....b/bbbbbbbbbb");
    await shown.screenshot();
    await runFrames(shown, 2);
    return pictureOf(shown, ".stage canvas");
  };
  const plain = await browser.newPage();
  const flat = await atRest(plain);
  await plain.close();
  await page.addInitScript(claimRealGpu);
  const deep = await atRest(page);
  const share = await difference(page, flat, deep);
  expect([share > 0.005, share < 0.15], `${share} differs`).toEqual([true, true]);
  await resetGpu(page, page.locator(".stage canvas"));
  await expect
    .poll(async () => difference(page, deep, await pictureOf(page, ".stage canvas")), { timeout: 60_000 })
    .toBeLessThan(0.01);
});

test("the launcher's pictures come back after a reset of the GPU @thorough", async ({ page }) => {
  await page.goto("/");
  const covers = page.locator(".shelf canvas");
  await expect
    .poll(() => covers.evaluateAll((all) => all.length > 0 && all.every(({ width }) => width !== 300)), {
      timeout: 60_000,
    })
    .toBe(true);
  const before = await pictureOf(page, "canvas");
  await resetGpu(page, covers.first());
  await expect
    .poll(async () => difference(page, before, await pictureOf(page, "canvas")), { timeout: 60_000 })
    .toBeLessThan(0.001);
});

test("at 125 %, every canvas has exactly the pixels of its box", async ({ page }) => {
  await openStopped(page, "maze:campaign:1-01");
  const misfits = () =>
    page.locator("canvas").evaluateAll(
      (canvases) =>
        new Promise((resolve) => {
          const observer = new ResizeObserver((entries) =>
            resolve(
              entries.filter(
                ({ target, devicePixelContentBoxSize: [box] }) =>
                  target.width !== box.inlineSize || target.height !== box.blockSize,
              ).length,
            ),
          );
          for (const canvas of canvases) observer.observe(canvas);
        }),
    );
  expect(await page.evaluate(() => devicePixelRatio)).toBe(1.25);
  for (const inset of [0, 0.9, 1.7, 2.5]) {
    await page
      .locator(".stage")
      .evaluate((stage, pixels) => (stage.style.inset = `0 ${pixels}px ${pixels}px 0`), inset);
    await expect.poll(misfits).toBe(0);
  }
});
