import { readdirSync, readFileSync } from "node:fs";
import { scratchFolder } from "../support/files";
import { button, expect, openId, status, test, watchErrors } from "../support/page";
import { staticHost } from "../support/static-host";

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

const keptOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("after one visit to a sub-folder it is installable, and a restarted browser plays it all offline", async ({
  playwright,
  launchOptions,
}) => {
  const [site, profile] = [await staticHost(), scratchFolder()];
  const start = () => playwright.chromium.launchPersistentContext(profile, launchOptions);
  const online = await start();
  const [first] = online.pages();
  await first.goto(site.address);
  await keptOffline(first);
  const devtools = await online.newCDPSession(first);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  // What the browser may have cached by itself must not stand in for the service worker.
  await devtools.send("Network.clearBrowserCache");
  await online.close();
  site.stop();

  const offline = await start();
  const [page] = offline.pages();
  const errors = watchErrors(page);
  await page.goto(site.address);
  // The generator, the hint and the computer's rider each run in a worker.
  await openId(page, "maze:easy:a");
  await page.keyboard.press("h");
  await expect(status(page)).toContainText("Hint: go");
  await openId(page, "code:classic:a");
  await page.keyboard.type("5552\n");
  await expect(status(page)).toContainText("You win");
  await openId(page, "simon:board:a");
  await page.keyboard.press("c");
  await expect(status(page)).toContainText("Your turn");
  await openId(page, "roll:course:1-01");
  await expect(status(page)).toContainText("to roll");
  await openId(page, "cycles:career-pip:a");
  await expect.poll(() => page.workers().some((worker) => /rider|worker/.test(worker.url()))).toBe(true);
  await page.goto(`${site.address}#/settings/language`);
  await button(page, "日本語").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await offline.close();
  expect(errors).toEqual([]);
});

test("every file that the page may load is kept for use offline", () => {
  const worker = readFileSync("dist/renderer/sw.js", "utf8");
  expect(readdirSync("dist/renderer/assets").filter((file) => !worker.includes(`assets/${file}`))).toEqual(
    [],
  );
});

test("an update waits for the launcher, and the game under way loses nothing", async ({ page }) => {
  let isUpdated = false;
  const site = await staticHost((path, body) => {
    if (isUpdated && path === "/sw.js") return String(body).replace(/("index\.html",revision:")/, "$1next");
    return isUpdated && /\/(index\.html)?$/.test(path)
      ? String(body).replace("<html", "<html data-next")
      : body;
  });
  await page.goto(site.address);
  await keptOffline(page);
  await openId(page, "code:classic:a");
  await page.keyboard.type("1111\n");
  isUpdated = true;
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");
  await page.keyboard.type("2222\n");
  await page.reload();
  await expect(status(page)).toContainText("8 guesses left");
  await expect(page.locator("html[data-next]")).toHaveCount(0);

  await page.keyboard.type("3333\n");
  await page.goto(`${site.address}#/`);
  await expect(page.locator("html[data-next] main")).toBeVisible();
  await page.goto(`${site.address}#/code/play`);
  await expect(status(page)).toContainText("7 guesses left");
  site.stop();
});
