import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "../support/desktop";
import { scratchFile, spiral } from "../support/files";
import { scratchGnome } from "../support/gnome";
import { button, expect } from "../support/page";
import { elbow } from "../support/roll";
import { holdTray, takeUpTilt } from "../support/tilt";

test.skip(
  process.platform !== "linux" || (!process.env.TILTCADE_TEST_NO_SKIPS && "error" in spawnSync("gsettings")),
  "Needs gsettings",
);

const question = (page) => page.getByRole("dialog", { name: "Keep the screen from turning?" });

test("GNOME's lock is asked for once, and put back on a pause, on quitting and after a crash", async ({
  launch,
}) => {
  const { env, isLocked } = scratchGnome();
  const openRoll = async () => {
    const { app, page } = await launch([scratchFile("elbow.maze", elbow)], env);
    return { app, page, tip: await holdTray(page) };
  };
  const first = await openRoll();
  await expect(question(first.page)).toBeHidden();
  await first.tip(-8, 0);
  await expect(question(first.page)).toBeVisible();
  expect(isLocked()).toBe(false);
  await button(first.page, "Lock it while I play").click();
  await button(first.page, "Resume").click();
  await expect.poll(isLocked).toBe(true);
  await first.page.keyboard.press("Escape");
  await expect.poll(isLocked).toBe(false);
  await button(first.page, "Resume").click();
  await expect.poll(isLocked).toBe(true);
  await first.app.close();
  expect(isLocked()).toBe(false);

  const second = await launch([scratchFile("spiral.maze", spiral)], env);
  await takeUpTilt(second.page);
  await expect.poll(isLocked).toBe(true);
  await expect(question(second.page)).toBeHidden();
  const crashed = second.app.process();
  crashed.kill("SIGKILL");
  await once(crashed, "exit");
  expect(isLocked()).toBe(true);
  await launch([], env);
  await expect.poll(isLocked).toBe(false);
});

test("a no leaves GNOME's lock alone, until the settings change it", async ({ launch }) => {
  const { env, isLocked } = scratchGnome();
  const { page } = await launch([scratchFile("spiral.maze", spiral)], env);
  await takeUpTilt(page);
  await question(page).getByRole("button", { name: "No thanks" }).click();
  await expect(button(page, "Recentre")).toBeVisible();
  expect(isLocked()).toBe(false);

  await page.evaluate(() => (location.hash = "/settings/tilt"));
  const choice = page.getByRole("group", { name: "Rotation lock" });
  await expect(choice.getByRole("button", { name: "Off" })).toHaveAttribute("aria-pressed", "true");
  await choice.getByRole("button", { name: "On" }).click();
  await page.evaluate(() => history.back());
  await expect.poll(isLocked).toBe(true);
});
