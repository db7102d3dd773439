import { expect } from "@playwright/test";
import { storeSave } from "../support/browser-storage";
import { fromFileMenu } from "../support/editor";
import { plugInGamepad } from "../support/gamepad";
import { button, centreOf, openId, openLevel, status, test } from "../support/page";
import { corridor, elbow } from "../support/roll";
import { rollTheElbow, watchPinnedRun } from "../support/roll-page";
import { orientationSensor, holdTray } from "../support/tilt";

test("tilt finishes a course on a turned screen", async ({ page }) => {
  await orientationSensor(page, 90);
  await openLevel(page, elbow);
  const hold = await holdTray(page, 90);
  await rollTheElbow(page, (x, y) => hold(8 * x, 8 * y));
});

test("down one corridor, 4°, 8° and 12° give clearly different times, and the best becomes the ghost @thorough", async ({
  page,
}) => {
  await openLevel(page, corridor);
  const hold = await holdTray(page);
  const times = [];
  for (const degrees of [4, 8, 12]) {
    await hold(0, 0);
    await expect(status(page)).toHaveText("Tip the tablet to roll.");
    await hold(degrees, 0);
    await expect(status(page)).toContainText("Finished");
    times.push(Number(/[\d.]+/.exec(await status(page).textContent())[0]));
    await page.keyboard.press("r");
    await expect(status(page)).toHaveText("Hold the tablet level to start.");
  }
  expect(times[0] / times[1]).toBeGreaterThan(1.3);
  expect(times[1] / times[2]).toBeGreaterThan(1.12);
  await expect(page.getByRole("listitem").filter({ hasText: "My best" })).toContainText(
    `${times[2].toFixed(2)} s`,
  );
});

test("keys finish a course, which then has a record and a replay", async ({ page }) => {
  await openLevel(page, elbow);
  await rollTheElbow(page, async (x, y) => {
    for (const [key, isDown] of Object.entries({ ArrowRight: x > 0, ArrowLeft: x < 0, ArrowDown: y > 0 }))
      await page.keyboard[isDown ? "down" : "up"](key);
  });
  const finish = await status(page).textContent();
  await expect(page.getByRole("img", { name: "Rosette" })).toBeVisible();
  await button(page, "Replay").click();
  await expect(page).toHaveURL(/replay/);
  await expect(status(page)).toHaveText(finish);
  await button(page, "Back").click();
  await expect(page.getByRole("img", { name: "Rosette" })).toBeVisible();
  await page.goto("/#/records/roll");
  await button(page, "Best Elbow game").click();
  await expect(status(page)).toHaveText(finish);
});

test("a stick finishes a course", async ({ page }) => {
  await openLevel(page, elbow);
  const pad = await plugInGamepad(page, { rest: [0, 0] });
  await rollTheElbow(page, (x, y) => pad.holdAxes([x / 2, y / 2]));
});

test("a finger finishes a course, turned in a tall window", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 1280 });
  await openLevel(page, elbow);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, x, y) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 400 + x, y: 500 + y }] });
  await page.locator(".stage canvas").waitFor();
  await touch("touchStart", 0, 0);
  await rollTheElbow(page, (x, y) => touch("touchMove", -50 * y, 50 * x));
});

test("a run pauses on losing focus and when the sensor goes, and the launcher continues it @thorough", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: /^Roll/ }).click();
  await button(page, "Plain courses").click();
  await button(page, "Down the lane").press("Enter");
  const hold = await holdTray(page);
  await expect(status(page)).toHaveText("Tip the tablet to roll.");
  await hold(5, 0);
  await expect(status(page)).toHaveText("Apple 1 of 3.");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await button(page, "Resume").click();
  await page.evaluate(() => dispatchEvent(new DeviceOrientationEvent("deviceorientation")));
  await expect(page.getByRole("alert")).toHaveText("The tilt sensor has gone away.");
  await expect(button(page, "Resume")).toBeVisible();
  await page.goto("/#/");
  await page.reload();
  await button(page, "Continue Roll").click();
  await expect(page.getByRole("img", { name: "1 of 3 apples" })).toBeVisible();
  await page.goto("/#/maze/roll");
  await button(page, "Plain courses").click();
  await expect(page.getByRole("button", { name: "Under way" })).toContainText("Down the lane");
});

test("Play leads through the tour, the map opens any course, and a finished place gives its ball", async ({
  page,
}) => {
  await page.goto("/#/maze/roll");
  await expect(page.getByRole("button")).toHaveCount(9);
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Over the hill");

  const medal = { medal: "bronze", hasRosette: false };
  const data = Object.fromEntries([1, 2, 3, 4, 5, 6].map((number) => [`t1-0${number}`, medal]));
  await storeSave(page, "p1.roll-awards", { format: "roll-awards", version: 1, data });
  await page.goto("/?medals#/maze/roll/map");
  await page.getByRole("button", { name: "Pinball" }).first().click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Pinball");
  await button(page, "Back").press("Enter");
  await button(page, "Open your present").click();
  await button(page, "Roll on").click();
  await button(page, "Back").press("Enter");
  await button(page, "Roll as").click();
  await expect(button(page, "Ladybird")).toHaveAttribute("aria-pressed", "true");
});

test("the ending tells of the race with another player's ghost @thorough", async ({ page }) => {
  const short = "kind: roll\nBBBBBB\nBP..GB\nBBBBBB";
  const finish = async () => {
    await openLevel(page, short);
    await expect(status(page)).toContainText("to roll");
    await page.keyboard.down("ArrowRight");
    await expect(button(page, "All courses")).toBeVisible();
    await page.keyboard.up("ArrowRight");
  };
  await finish();
  await page.goto("/#/");
  await button(page, "Player 1").click();
  await button(page, "New player").click();
  await page.getByRole("textbox").fill("Zoë");
  await button(page, "Add").click();
  await expect(button(page, "Zoë")).toBeVisible();
  await page.goto("/#/maze/roll");
  await button(page, "Options").click();
  await button(page, "Gentle").click();
  await finish();
  await expect(page.getByText(/Player 1's ghost was 0\.\d\d s faster/)).toBeVisible();
});

test("the editor makes a course, with the Hare's verdict, and each test of it starts afresh", async ({
  page,
}) => {
  await page.goto("/#/maze/editor");
  await button(page, "Roll course").click();
  await expect(status(page)).toHaveText(/^The Hare finishes in \d\.\d\d s/);
  await button(page, "Play").click();
  await expect(status(page)).toContainText("to roll");
  await page.keyboard.down("ArrowLeft");
  await expect(page.locator(".roll-gauges strong")).not.toHaveText("0.0");
  await page.keyboard.up("ArrowLeft");
  await button(page, "Pause").click();
  await button(page, "Menu").click();
  await expect(status(page)).toContainText("The Hare finishes");
  await button(page, "Play").click();
  await expect(status(page)).toContainText("to roll");
  await button(page, "Back").click();
  await fromFileMenu(page, "Keep");
  await page.goto("/#/maze/mine");
  await page.reload();
  await button(page, "Play").click();
  await expect(status(page)).toContainText("to roll");
});

test("Roll opens the editor, which names a toy that cannot work, until it can", async ({ page }) => {
  await page.goto("/#/maze/roll");
  await button(page, "Make a course").click();
  const { x, y } = await centreOf(page.locator(".stage"));
  await button(page, "Timed gate").click();
  await page.mouse.click(x, y + 10);
  await expect(status(page)).toHaveText("Not playable yet: a timed gate (Z) with no switch (S).");
  await expect(button(page, "Play")).toBeDisabled();
  await button(page, "Switch").click();
  await page.mouse.click(x + 120, y + 10);
  await expect(status(page)).toContainText("The Hare finishes");
  await button(page, "Back").click();
  await expect(button(page, "The Cup")).toBeVisible();
});

test("a new toy is shown at work before the start, and the course has nearly all of the window", async ({
  page,
}) => {
  await openLevel(page, "kind: roll\nrules: 2\nBBBBBBBBBB\nBP...JX.GB\nBBBBBBBBBB");
  await expect(page.getByRole("img", { name: /^A spring throws you/ })).toBeVisible();
  expect(await page.locator(".stage canvas").boundingBox()).toMatchObject(page.viewportSize());
  await page.keyboard.down("ArrowRight");
  await expect(status(page)).toContainText("Finished");
});

test("a recorded run ends as it does in Node", async ({ page }) => {
  await page.goto("/#/settings/players");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a file").click();
  await (await chooser).setFiles("tests/fixtures/roll-run.json");
  await watchPinnedRun(page, (route) => page.goto(`/#/${route}`));
});

test("a lesson that is gone within a frame stops painting", async ({ page }) => {
  await page.clock.install();
  await openId(page, "roll:course:t1-03");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  // The key ends the flight over the course, which shows the lesson, and starts the run, which hides it.
  await page.keyboard.down("ArrowRight");
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  await page.clock.runFor(300);
  await expect(page.locator(".roll.is-rolling")).toBeVisible();
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    window.unseen = 0;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      if (this.canvas.parentElement && !this.canvas.isConnected) window.unseen++;
      drawImage.apply(this, args);
    };
  });
  await page.clock.runFor(300);
  expect(await page.evaluate(() => window.unseen)).toBe(0);
});

test("a key is asked for only where there is a gate", async ({ page }) => {
  await openId(page, "roll:board:roll2/bbbbbb/bpk.gb/bbbbbb");
  await expect(status(page)).toHaveText("Hold a direction key, or drag with the mouse, to roll.");
  await openId(page, "roll:board:roll2/bbbbbb/bpkdgb/bbbbbb");
  await expect(status(page)).toContainText("Find the key to open the gate.");
});

test("once the flight over the first course has ended, the coach stands clear of the hedgehog", async ({
  page,
}) => {
  await openId(page, "roll:course:t1-01");
  const placeOfCoach = () => page.locator("[style*=--coach-left]").getAttribute("style");
  await page.locator(".lessons").waitFor({ state: "attached" });
  const afterFlight = await placeOfCoach();
  await page.keyboard.down("ArrowRight");
  await page.locator(".roll.is-rolling").waitFor();
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("r");
  await page.locator(".lessons").waitFor({ state: "attached" });
  expect(afterFlight).toBe(await placeOfCoach());
});

test("Back from a course leads to its own place on the map", async ({ page }) => {
  await page.goto("/#/maze/roll/map");
  const card = page.getByRole("button", { name: "Curling" });
  await card.press("Enter");
  await page.locator(".stage canvas").waitFor();
  await button(page, "Back").press("Enter");
  await expect(card).toBeInViewport();
  await expect(card).toBeFocused();
});
