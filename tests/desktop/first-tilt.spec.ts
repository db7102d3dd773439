import { join } from "node:path";
import { test } from "../support/desktop";
import { scratchFolder } from "../support/files";
import { button, expect, slide, status } from "../support/page";
import { downhillOf } from "../support/poses";
import { driveToTheFlag } from "../support/roll-driver";
import { writeDevice } from "../support/sysfs";
import { orientationSensor, rest, tipper, turnScreen } from "../support/tilt";

/** Each returns the app, and the function that puts its device in a pose. */
const sources = {
  async deviceorientation(launch, angle) {
    const { app, page } = await launch();
    return { app, page, hold: await orientationSensor(page, angle) };
  },
  async "the Linux bridge"(launch, angle) {
    test.skip(process.platform !== "linux", "sysfs is Linux's");
    const root = scratchFolder();
    const { page } = await launch([], { TILTCADE_IIO_ROOT: root });
    await turnScreen(page, angle);
    const raw = (right, down) => downhillOf(right, down, angle).map((axis) => Math.round(axis * 1000));
    return { page, hold: (right, down) => writeDevice(root, 0, raw(right, down)) };
  },
};

async function play(page, game, hold) {
  await hold(0, 35);
  await page.getByRole("link", { name: game }).click();
  await button(page, "Play").click();
  // Electron 25 tells a simulated orientation only to those who are already listening.
  await page.locator(".stage canvas").waitFor();
  await hold(0, 35);
}

for (const [name, start] of Object.entries(sources))
  for (const angle of [0, 90])
    test(
      `a new player finishes a course and a maze by tilt alone, with ${name} at ${angle}°`,
      { tag: (name === "deviceorientation") === (angle === 0) ? [] : "@thorough" },
      async ({ launch, home }) => {
        test.slow();
        const { page, hold } = await start(launch, angle);
        await play(page, /^Roll/, hold);
        await expect(status(page)).toHaveText("Tip the tablet to roll.");
        await expect(page.locator(".tipping-tablet")).toBeVisible();
        await driveToTheFlag(page, join(home, "saves"), (right, down) => hold(right, 35 + down));
        await expect(status(page)).toContainText("Finished");

        await page.evaluate(() => (location.hash = "#/"));
        await play(page, /^Hedgehog Maze/, hold);
        await expect(button(page, "Use tilt")).toBeVisible();
        await rest(page);
        await hold(-18, 35);
        await expect(page.getByText("Tilt is on.")).toBeVisible();
        await expect(status(page)).toHaveText(/^\d+ moves left$/);
        await slide(page, "RU", tipper(page, hold));
        await expect(status(page)).toHaveText("Level solved in 2 moves");
      },
    );

test("a device that wakes in another pose makes no move, when deviceorientation steers", async ({
  launch,
}) => {
  const { app, page, hold } = await sources.deviceorientation(launch, 0);
  await play(page, /^Hedgehog Maze/, hold);
  await button(page, "Use tilt").click();
  await expect(button(page, "Recentre")).toBeVisible();
  await app.evaluate(({ powerMonitor }) => powerMonitor.emit("resume"));
  await expect(button(page, "Recentre")).toBeHidden();
  await hold(15, 35);
  await rest(page);
  await expect(status(page)).toHaveText(/^\d+ moves left$/);
  await slide(page, "R", () => hold(27, 35));
});
