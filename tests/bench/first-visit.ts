import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { staticHost } from "../support/static-host";
import { compare } from "./harness";
import { installedChromium } from "./soak";

const targetKb = 300;
/** In bytes a second. Over a quicker link, more has come by then than the launcher waits for. */
const slowLink = { offline: false, latency: 40, downloadThroughput: 200_000, uploadThroughput: 200_000 };

/** What a browser has fetched when the launcher's cards appear. */
export async function measureFirstVisit() {
  const browser = await chromium.launch({ executablePath: installedChromium() });
  for (const locale of ["en", "de", "ja", "zh-CN"]) {
    const sizes = new Map();
    const site = await staticHost(
      (path, body) => (sizes.set(path, Math.min(body.length, gzipSync(body).length)), body),
    );
    const page = await browser.newPage({ locale });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", slowLink);
    await page.goto(site.address, { waitUntil: "commit" });
    const fetched = await page.waitForFunction(
      () =>
        document.querySelector(".shelf a") &&
        performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const bytes = [site.address, ...(await fetched.jsonValue())].reduce(
      (sum, url) => sum + sizes.get(url.slice(site.address.length - 1)),
      0,
    );
    compare(`A first visit in ${locale}, to the launcher, with gzip`, bytes / 1000, targetKb, "kB", 1);
    await page.close();
    site.stop();
  }
  await browser.close();
}
