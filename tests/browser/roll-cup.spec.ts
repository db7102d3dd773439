import { storedSaves, storeSave } from "../support/browser-storage";
import { runUntilVisible, stopClock } from "../support/clock";
import { button, expect, status, test } from "../support/page";
import { orientationSensor } from "../support/tilt";

test.use({ viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });

/** A saved cup carries its courses, so the test puts a short lane in place of each. */
async function shortenCourses(page) {
  const stored = async () => (await storedSaves(page))["tiltcade/device.roll-cup/main"] ?? "";
  await expect.poll(stored).toContain("courses");
  const save = JSON.parse(await stored());
  for (const course of save.data.current.courses)
    course.board = { width: 6, height: 3, tiles: "BBBBBBBP..GBBBBBBB" };
  await storeSave(page, "device.roll-cup", save);
}

test("three people play a cup to its podium, across a reload, and each has a neutral of their own", async ({
  page,
}) => {
  // Each holds the tablet differently, and the harder they tip it the sooner they are home.
  const hands = { "Player 1": { grip: 20, tip: 7 }, Fox: { grip: 45, tip: 18 }, Owl: { grip: 32, tip: 11 } };
  const hold = await orientationSensor(page);
  const until = (locator) => runUntilVisible(page, locator, 200);
  async function press(name) {
    await until(button(page, name).and(page.locator(":focus")));
    await page.keyboard.press("Enter");
  }
  async function takeTurn(name, ghosts) {
    await until(page.getByRole("heading", { name, exact: true }));
    await hold(0, hands[name].grip);
    await press("Go");
    await until(status(page).filter({ hasText: "Tip the tablet to roll." }));
    await expect(page.locator(".targets .player-face")).toHaveCount(ghosts);
    await page.clock.fastForward(400);
    await hold(hands[name].tip, hands[name].grip);
    await press(ghosts < 2 ? "Pass it on" : "Watch together");
  }

  await page.clock.install();
  await page.goto("/#/maze/roll");
  await button(page, "The Cup").click();
  for (const name of ["Fox", "Owl"]) await button(page, name).press("Enter");
  await button(page, "Rails").last().press("Enter");
  await button(page, "Start").press("Enter");
  await shortenCourses(page);
  await page.reload();
  await expect(button(page, "Go")).toBeVisible();
  await stopClock(page);

  for (const round of [0, 1, 2]) {
    for (const [ghosts, name] of (round === 0
      ? ["Player 1", "Fox", "Owl"]
      : ["Fox", "Owl", "Player 1"]
    ).entries()) {
      await takeTurn(name, ghosts);
      if (round === 1 && ghosts === 0) await page.reload();
    }
    if (round === 0) await until(page.getByRole("heading", { name: "Points so far" }));
    await press(round < 2 ? "Next course" : "To the podium");
  }
  await expect(page.locator(".cup-podium li")).toHaveText([/^Fox1/, /^Owl2/, /^Player 13/]);
});
