import { setTimeout as delay } from "node:timers/promises";
import { findElectron } from "../../cli/desktop";
import { scratchFolder } from "../support/files";
import { rawLaunch } from "../support/raw-launch";

const electron = findElectron(process.cwd());
/** By their paths. */
export const games = ["maze/roll", "maze", "simon", "code", "cycles"];
export const rows = [];
export const launch = (folder, home = scratchFolder()) =>
  rawLaunch(electron, [folder, `--user-data-dir=${home}`], { attachAfterMs: 1200 });
export const launchBlank = (home?) => launch("tests/bench/blank-window", home);

export function compare(what, value, base, unit, target) {
  rows.push({
    what,
    measured: `${value.toFixed(1)} ${unit}`,
    against: base.toFixed(1),
    ratio: +(value / base).toFixed(2),
    target,
  });
}

export async function openId(page, id) {
  await page.evaluate("location.hash = '/maze'");
  await page.getByRole("button", { name: "Game ID" }).click();
  await page.getByRole("textbox").fill(id);
  await page.keyboard.press("Enter");
  const [canvas, startAnyway] = [
    page.locator(".stage canvas"),
    page.getByRole("button", { name: "Start anyway" }),
  ];
  await canvas.or(startAnyway).waitFor();
  if (await startAnyway.isVisible()) {
    // A dialog ignores input for its first moment.
    await delay(600);
    await startAnyway.click();
  }
  await canvas.waitFor();
  await delay(500);
}

export async function press(page, keys, gapMs) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await delay(gapMs);
  }
}
