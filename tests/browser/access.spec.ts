import AxeBuilder from "@axe-core/playwright";
import { winACode } from "../support/code";
import { button, expect, openId, slide, status, test, visit } from "../support/page";
import { orientationSensor } from "../support/tilt";

async function check(page, name) {
  await page.locator("main").waitFor();
  const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" ")}`),
      name,
    )
    .toEqual([]);
  const tooSmall = await page
    .locator("button:visible, a:visible")
    .evaluateAll((controls) =>
      controls
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.outerHTML.slice(0, 80)),
    );
  expect.soft(tooSmall, name).toEqual([]);
}

test.use({ reducedMotion: "reduce" });

const menus = [
  "",
  "daily",
  "records",
  "records/code",
  "trophies",
  "household",
  "settings",
  "settings/tilt",
  "settings/controls",
  "settings/players",
  "maze",
  "maze/map",
  "maze/editor",
  "maze/mine",
  "maze/shelf",
  "simon",
  "simon/challenges",
  "code",
  "code/set",
  "cycles",
  "cycles/career",
  "cycles/together",
];

test("menus pass axe and have 44 px targets @thorough", async ({ page }) => {
  // So that the records, the board and the cabinet have something to show.
  await winACode(page);
  for (const route of menus) {
    await visit(page, route);
    await check(page, route);
  }
  await page.goto("/#/settings/players");
  await button(page, "New player").click();
  await check(page, "text dialog");
  await button(page, "Add").click();
  await button(page, "Delete").click();
  await check(page, "confirmation");
  await button(page, "Cancel").click();
  await button(page, "Choose a face").click();
  await check(page, "faces");
  await button(page, "Close").click();
  await button(page, "Tilt").click();
  await (
    await orientationSensor(page)
  )(0, 35);
  await button(page, "Calibrate").click();
  await check(page, "calibration");
});

test("games pass axe and have 44 px targets", async ({ page }) => {
  for (const id of [
    "simon:party-3:a",
    "simon:board:a",
    "cycles:classic-large-slow-open-10-person-person:a",
    "code:pegs:a",
    "maze:campaign:1-01",
  ]) {
    await openId(page, id);
    await check(page, id);
  }
  await button(page, "Pause").click();
  await check(page, "pause");
  await button(page, "Rules").click();
  await check(page, "help");
  await button(page, "Close").click();
  await button(page, "Resume").click();
  await slide(page, "RU");
  await button(page, "Next level").waitFor();
  await check(page, "solved");
  await openId(page, "code:classic:a");
  await page.keyboard.type("l7395\n");
  await check(page, "helper");
  await page.keyboard.type("5552\n");
  await button(page, "New game").waitFor();
  await check(page, "review");
  await page.goto("/#/maze/replay/campaign/last");
  await expect(status(page)).toContainText("Level solved");
  await check(page, "replay");
  await openId(page, "simon:classic:a");
  await expect(status(page)).toContainText("Your turn");
  await page.keyboard.press("KeyQ");
  await button(page, "New game").waitFor();
  await check(page, "game over");
  await openId(page, "cycles:classic-small-fast-open-1-person-hard:a");
  await button(page, "Rematch").waitFor();
  await check(page, "end of a match");
});

test("a screen of each look passes in high contrast, in the smallest window @thorough", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await page.goto("/#/settings");
  await button(page, "High contrast").click();
  for (const route of [
    "",
    "daily",
    "trophies",
    "maze/map",
    "maze/editor",
    "simon",
    "code",
    "cycles/together",
  ]) {
    await visit(page, route);
    await check(page, route);
  }
  for (const id of [
    "simon:board:a",
    "code:pegs:a",
    "maze:campaign:1-01",
    "cycles:classic-large-slow-open-10-person-person:a",
  ]) {
    await openId(page, id);
    await check(page, id);
  }
});
