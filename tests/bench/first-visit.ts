import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { staticHost } from "../support/static-host";
import { compare } from "./harness";

const targetKb = 300;

/** What a browser has fetched when it asks for the service worker, which is once the launcher can be read and used. */
export async function measureFirstVisit() {
  const browser = await chromium.launch({ executablePath: process.env.TILTCADE_TEST_CHROMIUM });
  for (const locale of ["en", "de", "ja", "zh-CN"]) {
    const sizes = new Map();
    const site = await staticHost(
      (path, body) => (sizes.set(path, Math.min(body.length, gzipSync(body).length)), body),
    );
    const page = await browser.newPage({ locale });
    await page.addInitScript(
      () => (navigator.serviceWorker.register = async () => (window.shownAtMs = performance.now())),
    );
    await page.goto(site.address);
    await page.waitForFunction(() => window.shownAtMs);
    const fetched = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ responseEnd }) => responseEnd <= shownAtMs)
        .map(({ name }) => name),
    );
    const bytes = [site.address, ...fetched].reduce(
      (sum, url) => sum + sizes.get(url.slice(site.address.length - 1)),
      0,
    );
    compare(`A first visit in ${locale}, to the launcher, with gzip`, bytes / 1000, targetKb, "kB", 1);
    await page.close();
    site.stop();
  }
  await browser.close();
}
