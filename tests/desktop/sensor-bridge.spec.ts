import { test } from "../support/desktop";
import { scratchFile, scratchFolder, spiral } from "../support/files";
import { button, expect, slide, status } from "../support/page";
import { downhillOf } from "../support/poses";
import { elbow } from "../support/roll";
import { rollTheElbow } from "../support/roll-page";
import { writeDevice } from "../support/sysfs";
import { orientationSensor, rest, tipper } from "../support/tilt";

test.skip(process.platform !== "linux", "sysfs is Linux's");

/** A convertible whose screen's chip is mounted a quarter turned, listed after the keyboard's. */
function convertible(attributes) {
  const root = scratchFolder();
  const hold = (right, down) => {
    const [x, y, z] = downhillOf(right, down).map((axis) => Math.round(axis * 1000));
    writeDevice(root, 1, [-y, x, z]);
  };
  writeDevice(root, 0, [0, 0, -1000], { name: "keyboard", label: "accel-base" });
  writeDevice(root, 1, [0, 0, 0], { name: "screen", in_accel_scale: 0.0098, ...attributes });
  hold(0, 35);
  return { root, hold, env: { TILTCADE_IIO_ROOT: root } };
}

test("sysfs steers a level to the flag, through a failing sensor and a sleep", async ({ launch }) => {
  const { root, hold, env } = convertible({ in_accel_mount_matrix: "0, 1, 0; -1, 0, 0; 0, 0, 1" });
  const { app, page } = await launch([scratchFile("spiral.maze", spiral)], env);
  const isAwake = () =>
    app.evaluate(({ powerSaveBlocker }) => [0, 1, 2, 3, 4, 5].some((id) => powerSaveBlocker.isStarted(id)));
  await button(page, "Use tilt").click();
  // Chromium's own reading must lose to the bridge's.
  await (
    await orientationSensor(page)
  )(0, 80);
  await slide(page, "RD", tipper(page, hold));
  await expect.poll(isAwake).toBe(true);

  writeDevice(root, 1, [0, 0, 0]);
  await expect(page.getByText("only zeros")).toBeVisible();
  hold(0, 35);
  await expect(button(page, "Recentre")).toBeVisible();
  await app.evaluate(({ powerMonitor }) => powerMonitor.emit("resume"));
  await page.evaluate(
    () => new Promise((resolve) => tiltcade.on("sensor", ({ kind }) => kind === "reading" && resolve())),
  );
  await rest(page);
  await expect(status(page)).toContainText("3 moves left");
  await slide(page, "LU", tipper(page, hold));
  await expect(status(page)).toHaveText("Level solved in 4 moves");
  await button(page, "Menu").click();
  await expect.poll(isAwake).toBe(false);
});

test("calibration repairs a turned sensor with a malformed matrix, and is kept", async ({ launch }) => {
  const { hold, env } = convertible({ mount_matrix: "0, 1" });
  const first = await launch([], env);
  await button(first.page, "Settings").click();
  await button(first.page, "Tilt").click();
  await expect(first.page.getByText("Source: Accelerometer (screen)")).toBeVisible();
  await expect(first.page.getByText("mount matrix is malformed")).toBeVisible();
  await button(first.page, "Calibrate").click();
  await expect(first.page.getByText("Tip right")).toBeVisible();
  hold(12, 35);
  await expect(first.page.getByText("tip towards you")).toBeVisible();
  hold(0, 47);
  await expect(first.page.getByRole("dialog")).toBeHidden();
  await button(first.page, "Copy sensor report").click();
  await expect
    .poll(() => first.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('"name":"keyboard","half":"keyboard"');
  await first.app.close();

  hold(0, 35);
  const { page } = await launch([scratchFile("spiral.maze", spiral)], env);
  await button(page, "Use tilt").click();
  await slide(page, "RDLU", tipper(page, hold));
  await expect(status(page)).toContainText("Level solved");
});

test("sysfs rolls the hedgehog through a course", async ({ launch }) => {
  const { hold, env } = convertible({ in_accel_mount_matrix: "0, 1, 0; -1, 0, 0; 0, 0, 1" });
  const { page } = await launch([scratchFile("elbow.maze", elbow)], env);
  await expect(status(page)).toHaveText("Tip the tablet to roll.");
  await rollTheElbow(page, (x, y) => hold(8 * x, 35 + 8 * y));
});
