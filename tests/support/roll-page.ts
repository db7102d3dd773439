import { expect, status } from "./page";

/** Steers the elbow. `tip` holds a direction as seen on screen, each from -1 to 1. */
export async function rollTheElbow(page, tip) {
  await expect(status(page)).toContainText("to roll");
  await tip(1, 1);
  await expect(status(page)).toHaveText("Apple 1 of 1.");
  await tip(-1, 1);
  await expect(status(page)).toHaveText(/^Finished in \d+\.\d\d s$/);
  await tip(0, 0);
}

/** Every engine must bring the pinned run, with its knocks and its fall, to this time. */
export async function watchPinnedRun(page, visit) {
  await expect(page.getByText("Imported as a new player")).toBeVisible();
  await visit("maze/roll/replay/4-05/best");
  await page.getByRole("button", { name: "4×" }).click();
  await expect(status(page)).toHaveText("Finished in 18.21 s", { timeout: 60_000 });
}
