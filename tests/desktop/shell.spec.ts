import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "../support/desktop";
import { button, expect } from "../support/page";

test("the page has no Node and no service worker, and the main process refuses a bad payload", async ({
  launch,
}) => {
  const { page } = await launch();
  expect(page.url()).toBe("app://tiltcade/");
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(["undefined", "undefined"]);
  await page.addInitScript(() => {
    ServiceWorkerContainer.prototype.register = async () => void (window.hasRegistered = true);
  });
  await page.reload();
  await page.getByRole("link", { name: "Simon Says" }).click();
  await page.getByRole("button", { name: "Game ID" }).waitFor();
  expect(await page.evaluate(() => window.hasRegistered)).toBeUndefined();
  await expect(
    page.evaluate(() => tiltcade.request("writeSaves", { writes: [{ name: "../x", text: "", asides: [] }] })),
  ).rejects.toThrow("Invalid format");
});

test("the app's session cannot reach a server", async ({ launch }) => {
  const server = createServer((_request, response) => response.end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { app } = await launch();
  const outcome = app.evaluate(
    ({ net }, port) => net.fetch(`http://127.0.0.1:${port}/`),
    server.address().port,
  );
  await expect(outcome).rejects.toThrow("ERR_BLOCKED_BY_CLIENT");
  server.close();
});

test("the window comes back at its size and place", async ({ launch }) => {
  const boundsOf = ({ app }) =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
  const bounds = { x: 40, y: 60, width: 900, height: 640 };
  const first = await launch();
  await first.app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), bounds);
  await expect.poll(() => boundsOf(first)).toEqual(bounds);
  await first.app.close();
  expect(await boundsOf(await launch())).toEqual(bounds);
});

test("a window saved almost off the screen comes back wholly on it", async ({ launch, home }) => {
  const bounds = { x: -890, y: -630, width: 900, height: 640 };
  writeFileSync(join(home, "window.json"), JSON.stringify({ bounds, maximized: false, fullScreen: false }));
  const { app } = await launch();
  const [shown, area] = await app.evaluate(({ BrowserWindow, screen }) => {
    const place = BrowserWindow.getAllWindows()[0].getBounds();
    return [place, screen.getDisplayMatching(place).workArea];
  });
  expect(shown.x).toBeGreaterThanOrEqual(area.x);
  expect(shown.y).toBeGreaterThanOrEqual(area.y);
});

test("the saves that come with the window keep a player's text as text, and do not outlast a reload", async ({
  launch,
}) => {
  const rename = async (page, name) => {
    await page.evaluate(() => (location.hash = "/settings/players"));
    await button(page, "Rename").click();
    await page.getByRole("textbox").fill(name);
    await button(page, "Save").click();
    await expect(button(page, name)).toBeVisible();
  };
  const first = await launch();
  await rename(first.page, "</script>$&");
  await first.app.close();
  const { page } = await launch();
  await expect(button(page, "</script>$&")).toBeVisible();
  await rename(page, "Zoë");
  await page.reload();
  await expect(button(page, "Zoë")).toBeVisible();
});
