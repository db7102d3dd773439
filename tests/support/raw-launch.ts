import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { chromium } from "@playwright/test";

/** Starts an app as a user would, and attaches afterwards. A packaged app's fuses allow no other way in. */
export async function rawLaunch(program, args, { attachAfterMs = 0, ...options } = {}) {
  const flags = ["--remote-debugging-port=0", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const startedAt = Date.now();
  const child = spawn(program, [...args, ...flags], { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const exit = once(child, "exit");
  const address = await new Promise((resolve, reject) => {
    createInterface({ input: child.stderr }).on(
      "line",
      (line) => line.includes("ws://") && resolve(line.slice(line.indexOf("ws://"))),
    );
    exit.then(() => reject(new Error(`${program} did not start`)), reject);
  });
  await delay(attachAfterMs);
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent("page"));
  await page.waitForSelector("main");
  const quit = async () => {
    await page.evaluate(() => window.close()).catch(() => {});
    await exit;
  };
  return { page, browser, startedAt, quit };
}
