import { openStopped, runUntil, runUntilVisible } from "../support/clock";
import { plugInGamepad } from "../support/gamepad";
import { arrows, button, expect, openId, pressKey, slide, status, test } from "../support/page";

test("four quick keys are four moves", async ({ page }) => {
  await openStopped(page, "maze:campaign:1-04");
  for (const letter of "RDLU") {
    await page.keyboard.press(arrows[letter]);
    await page.clock.runFor(100);
  }
  await runUntil(page, "Level solved");
});

test("Ctrl+Z and the key marked Z undo, on a German keyboard too", async ({ page }) => {
  await openId(page, "maze:campaign:1-01");
  await slide(page, "R");
  for (const [code, key, modifiers, left] of [
    ["KeyY", "z", 0, 5],
    ["KeyZ", "y", 0, 4],
    ["KeyY", "z", 2, 5],
    ["KeyY", "Z", 4 + 8, 4],
  ]) {
    await pressKey(page, code, key, modifiers);
    await expect(status(page)).toContainText(`${left} moves left`);
  }

  await page.goto("/#/maze/editor");
  await button(page, "More rows").click();
  await page.keyboard.press("Control+z");
  await expect(button(page, "Redo")).toBeEnabled();
});

test("prompts name the key as it is bound", async ({ page }) => {
  await page.goto("/#/settings/controls");
  for (const [game, action, key] of [
    ["Simon Says", "C button key", "m"],
    ["Solve the Code", "Enter key", "g"],
  ]) {
    await button(page, game).click();
    await page.getByRole("button", { name: action }).click();
    await page.keyboard.press(key);
  }
  await openId(page, "simon:board:a");
  await expect(status(page)).toHaveText("Press M to start");
  await expect(page.getByText("Press C")).toHaveCount(0);
  await openId(page, "code:classic:a");
  await page.keyboard.type("11111");
  await expect(status(page)).toContainText("press G.");
});

test("a hat steers, and an axis that rests at -1 does not", async ({ page }) => {
  await openId(page, "maze:campaign:1-01");
  const rest = [0, 0, 0, 0, 0, 0, -1, 0, 0, 9 / 7];
  const { holdAxes } = await plugInGamepad(page, { mapping: "", rest });
  await expect(status(page)).toHaveText("5 moves left");
  await slide(page, "RU", (letter) => holdAxes(rest.with(9, letter === "R" ? -3 / 7 : -1)));
  await expect(status(page)).toContainText("Level solved");
});

test("a pad does nothing while another window has the focus, and keeps the screen awake in play", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
  });
  await openId(page, "maze:campaign:1-01");
  const press = await plugInGamepad(page);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await press("R");
  await expect(status(page)).toHaveText("5 moves left");

  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await slide(page, "R", press);
  expect(await page.evaluate(() => locks)).toBe(1);
  await press.unplug();
  await expect.poll(() => page.evaluate(() => locks)).toBe(0);
});

test("a pad changes seat in the countdown, and unplugging it pauses", async ({ page }) => {
  await openStopped(page, "cycles:classic-small-slow-open-1-person-person:a");
  const press = await plugInGamepad(page, { letTimePass: () => page.clock.runFor(10) });
  await press("A Y");
  await runUntilVisible(page, page.getByRole("listitem").filter({ hasText: /Cyan\s*Gamepad/ }));
  await runUntil(page, "Go");
  await press.unplug();
  await expect(button(page, "Resume")).toBeVisible();
});

test("the arrows belong to an input method while it composes a name", async ({ page }) => {
  await page.goto("/#/settings/players");
  await button(page, "New player").click();
  await expect(page.getByRole("textbox")).toBeFocused();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "はな", selectionStart: 2, selectionEnd: 2 });
  await pressKey(page, "ArrowDown", "Process");
  await expect(page.getByRole("textbox")).toBeFocused();
  await devtools.send("Input.insertText", { text: "花" });
  await page.keyboard.press("ArrowDown");
  await expect(button(page, "Add")).toBeFocused();
});
