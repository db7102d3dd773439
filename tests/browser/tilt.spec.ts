import { spiral } from "../support/files";
import { button, expect, openId, openLevel, slide, status, test } from "../support/page";
import { orientationSensor, tipper } from "../support/tilt";

test("a level begun with the last tip still held spends no move, and steers", async ({ page }) => {
  await openId(page, "maze:campaign:1-01");
  const hold = await orientationSensor(page);
  await hold(0, 35);
  await button(page, "Use tilt").click();
  await slide(page, "RU", tipper(page, hold));
  await button(page, "Next level").click();
  await expect(page.getByText("press Recentre to play in this pose")).toBeVisible();

  await hold(0, 35);
  await page.locator(".bead:not(.over)").waitFor();
  await expect(status(page)).toHaveText("6 moves left");
  await slide(page, "R", tipper(page, hold));
});

test("a mirrored sensor is calibrated from the game, and then steers true", async ({ page }) => {
  await openLevel(page, spiral);
  const sensor = await orientationSensor(page);
  const hold = (right, down) => sensor(-right, down);
  await hold(0, 35);
  await button(page, "Use tilt").click();
  await button(page, "Wrong way? Calibrate").click();
  await expect(page.getByText("Tip right")).toBeVisible();
  await hold(12, 35);
  await expect(page.getByText("tip towards you")).toBeVisible();
  await hold(0, 47);
  await expect(page.getByText("Calibrated.")).toBeVisible();

  await slide(page, "RDLU", tipper(page, hold));
  await expect(status(page)).toHaveText("Level solved in 4 moves");
});
