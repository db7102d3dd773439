import { start } from "../../renderer/games/code/rules/game";
import { idOnScreen, winACode } from "../support/code";
import { spiral } from "../support/files";
import { button, expect, openId, openLevel, slide, status, test } from "../support/page";
import { orientationSensor } from "../support/tilt";

const card = (page, title) =>
  page.getByRole("listitem").filter({ has: page.getByRole("heading", { name: title }) });

async function addZoe(page) {
  await page.goto("/#/");
  await button(page, "Player 1").click();
  await button(page, "New player").click();
  await page.getByRole("textbox").fill("Zoë");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function winTheDailyCode(page, date) {
  await button(page, "Play: Solve the Code").click();
  await expect(status(page)).toHaveText("10 guesses left");
  await page.keyboard.type(`${start({ mode: "classic", seed: date }).secret}\n`);
  await expect(status(page)).toContainText("You win");
}

test("a chosen face shows on the launcher, and is kept", async ({ page }) => {
  const face = () =>
    page.locator(".who canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, value) => sum + value, 0);
    });
  await page.goto("/");
  await expect.poll(face).toBeGreaterThan(0);
  const first = await face();
  const choose = async () => {
    await button(page, "Player 1").press("Enter");
    await button(page, "Choose a face").click();
  };
  await choose();
  for (const name of ["Penguin", "Purple"]) await button(page, name).click();
  await expect.poll(face).not.toBe(first);
  await page.reload();
  await choose();
  for (const name of ["Penguin", "Purple"])
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
});

test("a new player meets ten controls, and a lone one has no board", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator(".shelf canvas")).toHaveCount(6);
  await expect(page.locator("a, button")).toHaveCount(10);
  await winACode(page);
  await page.goto("/#/");
  await expect(page.locator(".news-line")).toContainText("Trophy: ");
  await button(page, "Family").click();
  await expect(page.getByRole("link", { name: "Solve the Code Classic: 2 guesses" })).toBeVisible();
  await button(page, "Trophies").click();
  await expect(page).toHaveURL(/#\/trophies$/);
  await button(page, "Leaderboard").click();
  await button(page, "New player").click();
  await expect(page.locator(".board")).toHaveCount(0);
  await button(page, "Add").click();
  await expect(page.locator(".board ol li")).toHaveText(["Player 1 2 guesses"]);
});

test("a trophy arrives after the game, and is earned in the cabinet", async ({ page }) => {
  await page.goto("/#/trophies");
  await expect(card(page, "Light fingers")).toContainText("Not yet");
  await winACode(page);
  await expect(page.getByText("Trophy: Light fingers")).toBeVisible();
  await page.goto("/#/trophies");
  await expect(card(page, "Light fingers")).toContainText("Earned");
  await expect(card(page, "Jeweller")).toContainText("Not yet");
});

test("overtaking is announced to both, and one press tries again @thorough", async ({ page }) => {
  // Five and four guesses earn no trophy, which would be announced first.
  await winACode(page, 5);
  await addZoe(page);
  await winACode(page, 4);
  await expect(page.getByText("Ahead of Player 1!")).toBeVisible();
  await page.goto("/#/");
  await button(page, "Family").click();
  await expect(card(page, "Classic").getByRole("listitem")).toHaveText([
    "Zoë 4 guesses",
    "Player 1 5 guesses",
  ]);
  await expect(page.locator(".family li")).toHaveText(["Player 1", "Zoë 1 best"]);

  await page.goto("/#/");
  await button(page, "Zoë").click();
  await button(page, "Player 1").click();
  await expect(page.getByText("Zoë has passed you in Solve the Code, Classic: 4 guesses")).toBeVisible();
  await button(page, "Try again").click();
  await expect(status(page)).toHaveText("10 guesses left");
  expect(await idOnScreen(page)).toMatch(/^code:classic:/);
  await page.goto("/#/");
  await expect(page.locator(".shelf canvas")).toHaveCount(6);
  await expect(page.locator(".news-line")).toHaveCount(0);
});

test("the board spoils no daily until it has been played", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await page.goto("/#/daily");
  await winTheDailyCode(page, "2026-12-25");
  await addZoe(page);
  await page.goto("/#/household");
  const places = card(page, "Solve the Code").getByRole("listitem");
  await expect(places).toHaveText(["Player 1 Play it to see"]);
  await button(page, "Go to Today").click();
  await winTheDailyCode(page, "2026-12-25");
  await page.goto("/#/household");
  await expect(places).toHaveText(["Player 1 1 guess", "Zoë 1 guess"]);
});

test("a missed daily is stamped late, and mends no streak", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await page.goto("/#/daily");
  await expect(page.getByRole("button", { name: /^Play: / })).toHaveCount(5);
  await expect(button(page, "December 26, 2026")).toBeDisabled();
  await button(page, "December 24, 2026").click();
  await winTheDailyCode(page, "2026-12-24");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Daily, December 24, 2026");
  await expect(button(page, "Back to Daily")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(card(page, "Solve the Code")).toContainText("1 guess, late");
  await expect(button(page, "December 24, 2026")).toHaveAttribute("aria-description", "Solve the Code, late");
  await expect(page.getByText("0 day streak")).toBeVisible();
});

test("the Daily screen opens on today again after a visit to the launcher", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await page.goto("/#/daily");
  await button(page, "December 24, 2026").click();
  await page.goto("/#/");
  await button(page, "Daily").click();
  await expect(page.locator(".day-sheet h2")).toHaveText("Today");
});

test("a level left on the shelf shows its maker and the household's best", async ({ page }) => {
  await openLevel(page, spiral);
  await button(page, "Pause").click();
  await page.getByRole("button", { name: /^Keep/ }).click();
  await page.goto("/#/maze/mine");
  await button(page, "Share").click();
  await expect(button(page, "Take back")).toBeVisible();
  await addZoe(page);
  await page.goto("/#/household");
  await button(page, "Shared shelf").click();
  const level = card(page, "Spiral");
  await expect(level).toContainText("by Player 1");
  await expect(level).toContainText("Nobody has finished it yet.");
  await expect(level.getByRole("button")).toHaveText(["Play"]);
  await button(page, "Play").press("Enter");
  await slide(page, "RDLU");
  await page.goto("/#/maze/shelf");
  await expect(level).toContainText("Zoë 4 moves");
});

test("Mute is one press, by its button or by M, and is kept", async ({ page }) => {
  const mute = button(page, "Mute");
  await page.goto("/");
  await mute.click();
  await page.reload();
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  await openId(page, "maze:campaign:1-01");
  await page.keyboard.press("m");
  await button(page, "Pause").click();
  await expect(mute).toHaveAttribute("aria-pressed", "false");
});

test("a card comes alive under the pointer, Roll's at a tip, and then the launcher draws nothing @thorough", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const ask = requestAnimationFrame;
    window.stirs = 0;
    window.requestAnimationFrame = (draw) => (stirs++, ask(draw));
    new MutationObserver(() => stirs++).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  const stirsInASecond = () =>
    page.evaluate(async () => {
      const before = stirs;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return (
        stirs - before + document.getAnimations().filter(({ playState }) => playState === "running").length
      );
    });
  await page.goto("/");
  await expect(page.locator(".shelf canvas")).toHaveCount(6);
  await expect.poll(stirsInASecond).toBe(0);
  const pictures = card(page, "Light Cycles").locator("canvas");
  await pictures.hover({ force: true });
  await expect(pictures).toHaveCount(2);
  await expect(pictures).toHaveCount(1);
  await expect.poll(stirsInASecond).toBe(0);

  const hedgehog = () =>
    card(page, "Roll")
      .locator("canvas")
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  const [hold, before] = [await orientationSensor(page), await hedgehog()];
  await hold(0, 35);
  expect([await stirsInASecond(), (await hedgehog()) === before]).toEqual([0, true]);
  await hold(-8, 35);
  await expect.poll(async () => (await hedgehog()) === before).toBe(false);
  await expect.poll(stirsInASecond, { timeout: 60_000 }).toBe(0);
});

test("a replay goes back to the page that opened it", async ({ page }) => {
  await winACode(page);
  await page.goto("/#/records");
  await page.locator(".replay-cards a").click();
  await button(page, "Back").click();
  await expect(page).toHaveURL(/#\/records$/);
});
