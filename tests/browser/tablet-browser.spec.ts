import { readPageFile } from "../../electron/page-files";
import { button, expect, openId, test, visit } from "../support/page";
import { holdTray } from "../support/tilt";

test("iOS is asked for tilt inside the tap on Play, once, and a refusal says how to undo it", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.askedIn = [];
    DeviceOrientationEvent.requestPermission = async () => (askedIn.push(window.event?.type), "denied");
  });
  await page.goto("/#/maze/roll");
  await button(page, "Play").tap();
  await expect(page.getByText("Motion was not allowed. Close the browser")).toBeVisible();
  expect(await page.evaluate(() => askedIn)).toEqual(["click"]);
});

test("a page that is not secure plays and saves, and says why there is no tilt", async ({ page }) => {
  await page.route("http://tablet.test/**", async (route) =>
    route.fulfill(await readPageFile("dist/renderer", new URL(route.request().url()).pathname)),
  );
  await page.goto("http://tablet.test/");
  await openId(page, "roll:course:1-01");
  await page.reload();
  await expect(page.locator(".stage canvas")).toBeVisible();
  await expect(page.getByText("A browser gives tilt only to a secure page")).toBeVisible();
});

test("tilt holds the rotation and the screen, and a tap brings back sound that was interrupted", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.held = new Set();
    screen.orientation.lock = async (type) => void held.add(type);
    navigator.wakeLock.request = async (type) => (held.add(type), { release: () => held.delete(type) });
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = async () => window.event?.type === "touchend" && held.add("sound");
  });
  await openId(page, "roll:course:1-01");
  await holdTray(page);
  await expect
    .poll(() => page.evaluate(() => held.has("landscape-primary") && held.has("screen")))
    .toBe(true);
  await page.touchscreen.tap(640, 400);
  expect(await page.evaluate(() => held.has("sound"))).toBe(true);
});

test("on a phone, titles are whole and every button is within the screen's width", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const spoilt = () =>
    [...document.querySelectorAll(".page h1, main button")]
      .filter(
        (each) =>
          each.getBoundingClientRect().right > innerWidth ||
          (each.matches("h1") && each.scrollWidth > each.clientWidth),
      )
      .map((each) => each.ariaLabel ?? each.textContent);
  for (const route of ["simon", "code", "daily", "maze/editor"]) {
    await visit(page, route);
    expect.soft(await page.evaluate(spoilt), route).toEqual([]);
  }
});
