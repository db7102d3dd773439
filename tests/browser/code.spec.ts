import { start } from "../../renderer/games/code/rules/game";
import { activate, button, expect, openId, pressWithPen, status, test } from "../support/page";

async function guess(page, digits, device) {
  for (const key of [...Array.from(digits), "Enter"])
    await (device === "touch" ? button(page, key).tap() : page.keyboard.press(key));
}

for (const [mode, limit, device] of [
  ["classic", 10, "keyboard"],
  ["expert", 4, "touch"],
  ["pegs", 10, "keyboard"],
]) {
  test(`${mode} by ${device}: lost, then won by hints`, async ({ page }) => {
    await openId(page, `code:${mode}:a`);
    await expect(status(page)).toHaveText(`${limit} guesses left`);
    for (let turn = 0; turn < limit; turn++) await guess(page, "1111", device);
    await expect(status(page)).toContainText(`The code was ${start({ mode, seed: "a" }).secret}`);
    await expect(page.getByRole("list", { name: "Review" })).toContainText(/left\sbest \d{4}/);

    await activate(page, "New game", device);
    while (!(await status(page).textContent()).includes("You win")) {
      await (device === "touch" ? button(page, "Hint").tap() : page.keyboard.press("h"));
      await expect(status(page)).toContainText("Hint: try");
      await guess(page, "", device);
      await expect(status(page)).not.toContainText("Hint");
    }
    await expect(page.getByText("Won with a hint")).toBeVisible();
  });
}

test("a leading zero, the numpad, AZERTY, a pen and the mouse all type one guess", async ({ page }) => {
  await openId(page, "code:classic:a");
  const devtools = await page.context().newCDPSession(page);
  await page.keyboard.press("Numpad0");
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Digit2", key: "é" });
  await pressWithPen(page, button(page, "5"));
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("A guess needs four digits. 10 guesses left");
  await page.keyboard.press("9");
  await page.keyboard.press("Backspace");
  await button(page, "3").click();
  await page.keyboard.press("NumpadEnter");
  await expect(status(page)).toHaveText("0 wrong, 2 wrong, 5 correct, 3 close. 9 guesses left");
});

test("the helper narrows the digits, and a result is copied without them", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openId(page, "code:classic:a");
  await button(page, "Helper").click();
  await guess(page, "7395");
  await expect(page.getByRole("img", { name: "Place 1 can be 5, 6, 8, 9" })).toBeVisible();
  await guess(page, "5552");
  await button(page, "Copy result").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/)).toEqual([
    "Tiltcade Solve the Code, Classic 2/10",
    "🟨🟨🟥🟥",
    "🟩🟩🟩🟩",
  ]);
});

test("How to play leaves the start screen once a game has been finished", async ({ page }) => {
  const guide = page.getByRole("heading", { name: "How to play" });
  await page.goto("/#/code");
  await expect(guide).toBeVisible();
  await openId(page, "code:classic:a");
  await page.keyboard.type("5552\n");
  await page.locator(".ending").waitFor();
  await page.goto("/#/code");
  await expect(button(page, "Play")).toBeVisible();
  await expect(guide).toBeHidden();
});
