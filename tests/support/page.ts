import { test as base, expect } from "@playwright/test";

export { expect };

/** This list replaces Playwright's own, so it begins with those of its entries that bear on these tests. */
const unwantedFeatures = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,PaintHolding",
  "SuppressFullscreenFromUnfocusedView,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled",
  // Chromium would start two processes in every test, for an address bar that nobody sees.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,SpareRendererForSitePerProcess",
];

export const test = base.extend({
  browserFlags: [[], { scope: "worker", option: true }],
  launchOptions: [
    ({ launchOptions, browserFlags }, use) =>
      use({ ...launchOptions, args: [`--disable-features=${unwantedFeatures.join()}`, ...browserFlags] }),
    { scope: "worker" },
  ],
  /** Fails any test during which the page throws or logs an error. */
  async page({ page }, use) {
    const errors = watchErrors(page);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export function watchErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

export const status = (page) => page.getByRole("status");
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Goes to a menu, and waits until it has taken the last screen's place: most are loaded when first needed. */
export async function visit(page, route) {
  await page.evaluate(() => (window.lastScreen = document.querySelector("main")?.innerHTML));
  await page.goto(`/#/${route}`);
  await page.waitForFunction(
    () => ![undefined, window.lastScreen].includes(document.querySelector("main")?.innerHTML),
  );
}

export async function typeId(page, id, startScreen = id.split(":")[0].replace("roll", "maze/roll")) {
  await page.goto(
    new URL(
      `#/${startScreen}`,
      page.url().startsWith("about:") ? test.info().project.use.baseURL : page.url(),
    ).href,
  );
  // A click this soon after another in the same place would count as half of a double click.
  await button(page, "Game ID").press("Enter");
  await page.getByRole("textbox").fill(id);
}

export async function openId(page, id) {
  await typeId(page, id);
  await page.keyboard.press("Enter");
  await expect(page.locator(".stage canvas")).toBeVisible();
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags a finger through the points. */
export async function drag(page, points) {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    await devtools.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [point],
    });
  }
  // The finger rests before it lifts. After a flick, Chromium takes the next tap for stopping it.
  await page.waitForTimeout(100);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await devtools.detach();
}

export const steps = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };
export const arrows = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };

export async function swipe(page, letter) {
  const { x, y } = await centreOf(page.locator(".stage"));
  await drag(
    page,
    [0, 40, 80].map((distance) => ({
      x: x + steps[letter][0] * distance,
      y: y + steps[letter][1] * distance,
    })),
  );
}

/** Makes each move of a maze, past any lesson, and waits until the game has taken it. */
export async function slide(page, letters, move = (letter) => page.keyboard.press(arrows[letter])) {
  for (const letter of letters) {
    await expect(status(page)).toContainText(/\d+ moves? left$/);
    await page.evaluate(() => document.querySelector(".lesson-cover")?.click());
    const before = (await status(page).textContent()).match(/\d+ moves? left$/)[0];
    await move(letter);
    await expect(status(page)).not.toContainText(before);
  }
}

/** Presses a button by touch or by keyboard. */
export const activate = (page, name, device) =>
  device === "touch" ? button(page, name).tap() : button(page, name).press("Enter");

export async function pressWithPen(page, locator) {
  const devtools = await page.context().newCDPSession(page);
  const pen = { ...(await centreOf(locator)), pointerType: "pen", button: "left", clickCount: 1 };
  for (const type of ["mousePressed", "mouseReleased"])
    await devtools.send("Input.dispatchMouseEvent", { type, ...pen });
}

export async function followHint(page) {
  await page.keyboard.press("h");
  await expect(status(page)).toContainText("Hint: go");
  await slide(page, (await status(page).textContent()).match(/go (\w)/)[1].toUpperCase());
}

/** Wins the maze on screen by following its hints. */
export async function solveByHints(page) {
  while (!(await status(page).textContent()).includes("Level solved")) await followHint(page);
}

/** Presses a button of the Pause card. */
export async function fromPauseCard(page, name) {
  await button(page, "Pause").click();
  await button(page, name).press("Enter");
}

export async function openLevel(page, text) {
  await page.goto("/#/maze");
  await button(page, "Make").press("Enter");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a level file").click();
  await (await chooser).setFiles({ name: "level.maze", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Presses a key of another layout. `modifiers` has 2 for Ctrl, 4 for ⌘ and 8 for Shift. */
export async function pressKey(page, code, key, modifiers = 0) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"])
    await devtools.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
  await devtools.detach();
}
