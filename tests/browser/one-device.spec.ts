import { runUntil, stopClock } from "../support/clock";
import { plugInGamepad } from "../support/gamepad";
import { button, expect, slide, status, swipe, test } from "../support/page";

/** Each drives the app from the launcher with nothing but one device. `route` leads to a game's card. */
const drivers = {
  async keyboard(page) {
    const press = async (keys) => {
      for (const key of keys.split(" "))
        await page.keyboard.press(
          { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" }[key] ?? key,
        );
    };
    return {
      open: (_title, route) => press(`${route} Enter`.trim()),
      choose: (_name, route = "") => press(`${route} Enter`.trim()),
      pause: () => press("Escape"),
      steer: press,
      pad: (name) => press({ Green: "q", Red: "w", Yellow: "a", Blue: "s" }[name]),
      hint: () => press("h"),
      guess: () => press("Enter"),
    };
  },
  async gamepad(page, letTimePass) {
    const press = await plugInGamepad(page, { letTimePass });
    return {
      open: (_title, route) => press(`${route} A`.trim()),
      choose: (_name, route = "") => press(`${route} A`.trim()),
      pause: () => press("Start"),
      steer: press,
      pad: (name) => press({ Green: "A", Red: "B", Yellow: "Y", Blue: "X" }[name]),
      hint: () => press("Y"),
      guess: () => press("X"),
    };
  },
  async touch(page) {
    const tap = (name) => button(page, name).tap();
    return {
      open: (title) => page.getByRole("link", { name: title }).tap(),
      choose: tap,
      pause: () => tap("Pause"),
      steer: (letter) => swipe(page, letter),
      pad: tap,
      hint: () => tap("Hint"),
      guess: () => tap("Enter"),
    };
  },
};

for (const [device, connect] of Object.entries(drivers)) {
  /** Starts a game, pauses it and starts it again. */
  async function start(page, title, route, { isClockStopped = false } = {}) {
    if (isClockStopped) await page.clock.install();
    await page.goto("/");
    await expect(page.getByRole("link", { name: title })).toBeVisible();
    const driver = await connect(page, isClockStopped ? () => page.clock.runFor(10) : undefined);
    await driver.open(title, route);
    await expect(button(page, "Play")).toBeFocused();
    await driver.choose("Play");
    await expect(page.locator(".stage canvas")).toBeVisible();
    await driver.pause();
    await expect(button(page, "Resume")).toBeFocused();
    if (isClockStopped) await stopClock(page);
    await driver.choose("Start again", "D L");
    await expect(button(page, "Resume")).toBeHidden();
    return driver;
  }

  test(`the maze by ${device} alone`, async ({ page }) => {
    const driver = await start(page, "Hedgehog Maze", "R");
    await slide(page, "RU", driver.steer);
    await expect(button(page, "Next level")).toBeFocused();
    await driver.choose("Next level");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Rock stop");
  });

  test(`Simon Says by ${device} alone, from what a screen reader is told @thorough`, async ({ page }) => {
    const driver = await start(page, "Simon Says", "R R");
    await driver.pause();
    await page.evaluate(() => {
      const listen = () =>
        (window.lastSaid = document.querySelector("[aria-live=assertive]")?.textContent || window.lastSaid);
      new MutationObserver(listen).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    await driver.pause();
    const heard = [];
    for (const level of [1, 2]) {
      await expect(status(page)).toHaveText(`Level ${level}. Your turn`);
      heard.push(await page.evaluate(() => lastSaid));
      for (const name of heard) await driver.pad(name);
    }
    await expect(status(page)).toHaveText("Level 3. Your turn");
    await driver.pad(heard[0] === "Red" ? "Blue" : "Red");
    await expect(status(page)).toContainText("Game over");
  });

  test(`Solve the Code by ${device} alone`, async ({ page }) => {
    const driver = await start(page, "Solve the Code", "R D");
    while (!(await status(page).textContent()).includes("You win")) {
      await driver.hint();
      await expect(status(page)).toContainText("Hint");
      await driver.guess();
      await expect(status(page)).not.toContainText("Hint");
    }
  });

  test(`Light Cycles by ${device} alone`, async ({ page }) => {
    const driver = await start(page, "Light Cycles", "R D R", { isClockStopped: true });
    await runUntil(page, "Round 1. Go");
    for (const letter of "ULD") {
      await page.clock.runFor(letter === "U" ? 500 : 200);
      await driver.steer(letter);
    }
    await page.clock.runFor(400);
    await expect(status(page)).toHaveText("Orange wins the round. 0 to 1");
  });
}
