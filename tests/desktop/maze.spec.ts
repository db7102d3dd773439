import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "../support/desktop";
import { scratchFile, spiral } from "../support/files";
import { button, expect, slide, status } from "../support/page";
import { orientationSensor, tipper } from "../support/tilt";

test("a level file is solved by tilt alone from 35°, and progress is there after a restart", async ({
  launch,
}) => {
  test.skip(process.platform === "darwin", "macOS has no tilt sensor");
  const first = await launch([scratchFile("spiral.maze", spiral)]);
  await expect(status(first.page)).toHaveText("5 moves left");
  const hold = await orientationSensor(first.page);
  await hold(0, 35);
  await button(first.page, "Use tilt").click();
  await slide(first.page, "RDLU", tipper(first.page, hold));
  await expect(status(first.page)).toHaveText("Level solved in 4 moves");

  await hold(0, 35);
  await button(first.page, "Next level").click();
  await slide(first.page, "RU");
  await button(first.page, "Next level").click();
  await slide(first.page, "R");
  await first.app.close();

  const { page } = await launch();
  await expect(page.getByText("3 stars in 1 level")).toBeVisible();
  await button(page, "Continue Hedgehog Maze").click();
  await expect(status(page)).toHaveText("5 moves left");
  await (
    await orientationSensor(page)
  )(0, 35);
  await expect(button(page, "Recentre")).toBeVisible();
});

test("a broken file from the menu names its line, and the game goes on", async ({ launch }) => {
  const { app, page } = await launch([scratchFile("spiral.maze", spiral)]);
  await slide(page, "R");
  await app.evaluate(
    ({ dialog, Menu }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      Menu.getApplicationMenu().getMenuItemById("open-level").click();
    },
    scratchFile("broken.maze", "name: x\nPG\n..?"),
  );
  await expect(page.getByRole("alert")).toHaveText(
    'broken.maze was not opened: line 3, column 3: unknown tile "?"',
  );
  await slide(page, "DLU");
  await expect(status(page)).toContainText("Level solved");
});

test("a second launch hands its level to the first and exits", async ({ launch, home }) => {
  const { app, page } = await launch();
  const binary = await app.evaluate(() => process.execPath);
  await once(
    spawn(binary, [".", scratchFile("spiral.maze", spiral), `--user-data-dir=${home}`, "--no-sandbox"]),
    "exit",
  );
  await expect(page.getByRole("heading", { name: "Spiral" })).toBeVisible();
});
