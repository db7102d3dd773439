import { readFileSync } from "node:fs";
import { build, preview } from "vite";
import { scratchFolder } from "../support/files";
import { button, expect, status, test } from "../support/page";

test("a game added through the contract alone gets resume, records, replay, export and rebinding", async ({
  page,
}) => {
  const config = {
    configFile: "vite.config.ts",
    root: "tests/fixtures/sample-game",
    logLevel: "error",
    build: { outDir: scratchFolder() },
  };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const visit = (route) => page.goto(`${server.resolvedUrls.local[0]}#/${route}`);

  await visit("settings/controls");
  await button(page, "Tally").click();
  await page.getByRole("button", { name: "Two key" }).click();
  await page.keyboard.press("t");

  await visit("");
  await page.getByRole("link", { name: "Tally" }).click();
  await button(page, "Play").click();
  await expect(status(page)).toHaveText("Total 0");
  await page.keyboard.type("1t");
  await visit("");
  await page.reload();
  await button(page, "Continue Tally").click();
  await expect(status(page)).toHaveText("Total 3");
  await page.keyboard.type("t");

  await visit("records/tally");
  await expect(page.getByRole("row", { name: /^Five 1 1 3 moves/ })).toBeVisible();
  await button(page, "Best Five game").click();
  await expect(status(page)).toHaveText("Total 5");

  await visit("settings/players");
  const download = page.waitForEvent("download");
  await button(page, "Export to a file").click();
  const { saves } = JSON.parse(readFileSync(await (await download).path(), "utf8")).data;
  expect(saves["tally-replays"].data.five.best.moves).toEqual([1, 2, 2]);
  await server.close();
});
