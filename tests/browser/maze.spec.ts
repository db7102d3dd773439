import { spiral } from "../support/files";
import { claimRealGpu } from "../support/gpu";
import { button, expect, openLevel, slide, status, swipe, test } from "../support/page";
import { orientationSensor, tipper } from "../support/tilt";

test("keys lose, retry and win the first level, on WebGL @thorough", async ({ page }) => {
  await page.addInitScript(claimRealGpu);
  await page.goto("/#/maze");
  await button(page, "Play").press("Enter");
  await expect(page.locator(".stage canvas")).toHaveAttribute("data-renderer", "webgl");
  await slide(page, "RLRLR");
  await expect(status(page)).toContainText("Out of moves");
  await expect(button(page, "Retry")).toBeFocused();
  await page.keyboard.press("Enter");
  await slide(page, "RU");
  await expect(page.getByRole("img", { name: "3 stars" })).toBeVisible();
});

test("touch solves a turned board in a tall window, in the directions seen", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 1280 });
  await page.goto("/#/maze");
  await button(page, "Play").tap();
  await expect(page.locator(".stage canvas")).toBeVisible();
  await slide(page, "DR", (letter) => swipe(page, letter));
  await expect(status(page)).toContainText("Level solved");
});

for (const angle of [0, 270]) {
  test(`tilt solves a level at a screen angle of ${angle}°`, async ({ page }) => {
    await openLevel(page, spiral);
    const hold = await orientationSensor(page, angle);
    await hold(0, 35);
    await button(page, "Use tilt").press("Enter");
    await slide(page, "RDLU", tipper(page, hold));
    await expect(status(page)).toContainText("Level solved");
  });
}

test("undo, redo, a hint and a reload keep the count, and a hint costs a star", async ({ page }) => {
  await openLevel(page, spiral);
  await slide(page, "RD");
  await page.keyboard.press("z");
  await page.reload();
  await expect(status(page)).toHaveText("4 moves left");
  await page.keyboard.press("y");
  await page.keyboard.press("h");
  await expect(status(page)).toHaveText("Hint: go left. 3 moves left");
  await slide(page, "LU");
  await expect(page.getByRole("img", { name: "2 stars" })).toBeVisible();
});

test("a held key is one move", async ({ page }) => {
  await openLevel(page, "moves: 9\nPMMMMG");
  await expect(status(page)).toHaveText("9 moves left");
  await page.keyboard.press("Enter");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("ArrowRight");
  await page.keyboard.press("z");
  await expect(status(page)).toHaveText("Undone. 9 moves left");
});

test("an unsolvable level opens with a warning, and its name stays text", async ({ page }) => {
  await openLevel(page, "name: <img src=x>\nPWGW");
  await expect(page.getByRole("alert")).toContainText("unsolvable");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<img src=x>");
});

test("having no sensor is said once", async ({ page }) => {
  await openLevel(page, spiral);
  await expect(page.getByText("no tilt sensor")).toBeVisible();
  // The settings say it every time, so they show when the search has ended.
  await page.goto("/#/settings/tilt");
  await expect(page.getByText("no tilt sensor")).toBeVisible();
  await page.goto("/#/maze/play");
  await button(page, "Resume").click();
  await slide(page, "R");
  expect(await page.getByText("no tilt sensor").count()).toBe(0);
});
