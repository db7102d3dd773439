import { start } from "../../renderer/games/code/rules/game";
import { stopClock } from "../support/clock";
import { fromFileMenu, openFileMenu } from "../support/editor";
import { plugInGamepad } from "../support/gamepad";
import { button, centreOf, expect, openId, status, test } from "../support/page";

// The page's clock stands still, so that two presses are a double press however slow the machine is.

/** Each aims at a control, and gives the function that presses there, whatever is there by then. */
const aimWith = {
  async click(page, control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y } = await centreOf(control);
    return () => page.mouse.click(x, y);
  },
  async Enter(page, control) {
    await control.focus();
    return () => page.keyboard.press("Enter");
  },
  async A(page, control) {
    await control.focus();
    const press = await plugInGamepad(page, { letTimePass: () => page.clock.runFor(10) });
    return () => press("A");
  },
};

async function pressTwice(page, how, name) {
  const press = await aimWith[how](page, button(page, name));
  await press();
  await press();
}

async function keepALevel(page) {
  await page.clock.install();
  await page.goto("/#/maze/editor");
  await fromFileMenu(page, "Paste text");
  await page.getByRole("textbox").fill("BBBBB\nBP.GB\nBBBBB");
  await page.locator("dialog [type=submit]").click();
  await fromFileMenu(page, "Keep");
}

for (const name of ["click", "Enter"])
  test(`a double ${name} makes one copy`, async ({ page }) => {
    await keepALevel(page);
    await openFileMenu(page);
    await expect(page.locator("[data-arriving]")).toHaveCount(0);
    await stopClock(page);
    await pressTwice(page, name, "Keep as a copy");
    await page.clock.resume();
    await page.goto("/#/maze/mine");
    await expect(button(page, "Share")).toHaveCount(2);
  });

for (const [name, aim] of Object.entries(aimWith))
  test(`a double ${name} shares, and only a later press takes back`, async ({ page }) => {
    await keepALevel(page);
    await page.goto("/#/maze/mine");
    await button(page, "Share").waitFor();
    await stopClock(page);
    const press = await aim(page, button(page, "Share"));
    await press();
    await button(page, "Take back").waitFor();
    await press();
    await page.clock.runFor(500);
    await expect(button(page, "Take back")).toBeVisible();
    await press();
    await expect(button(page, "Share")).toBeVisible();
  });

test("a double or held Enter neither answers New player nor opens it again", async ({ page }) => {
  await page.clock.install();
  await page.goto("/#/settings/players");
  await button(page, "New player").waitFor();
  await stopClock(page);
  await pressTwice(page, "Enter", "New player");
  await page.getByRole("textbox").fill("Robin");
  await page.keyboard.press("Enter");
  await expect(button(page, "New player")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.clock.runFor(500);
  await page.keyboard.down("Enter");
  await page.clock.runFor(500);
  await page.keyboard.down("Enter");
  await expect(page.getByRole("textbox")).toHaveValue("Player 3");
  await expect(page.locator(".players .player")).toHaveText(["Player 1", "Robin"]);
});

test("a double click on a Heist's Enter leaves the loot and the new lock in view", async ({ page }) => {
  await openId(page, "code:heist:a");
  await page.keyboard.type(start({ mode: "heist", seed: "a" }).secret);
  await button(page, "Enter").dblclick();
  await expect(status(page)).toContainText("Vault 1 is open");
  await expect(button(page, "Next vault")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("Vault 2.");
});
