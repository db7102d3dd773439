import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { storedSaves } from "../support/browser-storage";
import { runUntilVisible, stopClock } from "../support/clock";
import { winACode } from "../support/code";
import { scratchFolder } from "../support/files";
import { plugInGamepad } from "../support/gamepad";
import { claimRealGpu } from "../support/gpu";
import {
  button,
  expect,
  followHint,
  fromPauseCard,
  openId,
  slide,
  solveByHints,
  status,
  test,
} from "../support/page";

async function chooseImport(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a file").click();
  await (await chooser).setFiles(file);
}

const importFile = (page, text) =>
  chooseImport(page, { name: "player.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("each player has their own progress, two taps away", async ({ page }) => {
  await winACode(page);
  await page.goto("/#/");
  await button(page, "Player 1").tap();
  await button(page, "New player").tap();
  await page.getByRole("textbox").fill("  <i>Zoë</i> ");
  await button(page, "Add").tap();
  await expect(page.getByText("Four digits open the vault")).toBeVisible();
  await page.reload();
  await button(page, "<i>Zoë</i>").tap();
  await button(page, "Player 1").tap();
  await expect(page.getByText("Classic: 2 guesses")).toBeVisible();
});

test("an export is imported as a new player, and a bad file changes nothing", async ({ page }) => {
  const secret = await winACode(page);
  await page.goto("/#/settings/players");
  const download = page.waitForEvent("download");
  await button(page, "Export to a file").click();
  const text = readFileSync(await (await download).path(), "utf8");
  await importFile(page, text.replace(`"${secret}"`, '"?"'));
  await expect(page.getByRole("alert")).toContainText("“Solve the Code: games under way” is damaged");
  const huge = join(scratchFolder(), "huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 128 * 1024 * 1024 + 1);
  await chooseImport(page, huge);
  await expect(page.getByRole("alert")).toContainText("limit of 128 MiB");
  await importFile(page, `\uFEFF${text}\r\n`);
  await expect(page.getByText("Imported as a new player, Player 2")).toBeVisible();
  await page.goto("/#/");
  await expect(page.getByText("Classic: 2 guesses")).toBeVisible();
});

test("a daily game that crosses midnight counts for its own day and spoils no other game @thorough", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-12-25T23:59:00");
  await openId(page, "maze:campaign:1-04");
  await page.goto("/#/daily");
  await button(page, "Play: Hedgehog Maze").click();
  await expect(status(page)).toContainText("moves left");
  await followHint(page);
  await page.clock.setFixedTime("2026-12-26T00:01:00");
  await solveByHints(page);
  await button(page, "Back to Daily").click();
  await expect(button(page, "Play: Hedgehog Maze")).toBeVisible();
  await expect(page.getByText("1 day streak")).toBeVisible();
  await button(page, "December 25, 2026").click();
  await expect(page.getByText("Par, with a hint")).toBeVisible();
  await page.goto("/#/maze/play");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Round the bend");
});

test("a daily game and one begun after it can both be continued", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await page.goto("/#/daily");
  await button(page, "Play: Solve the Code").click();
  await expect(status(page)).toHaveText("10 guesses left");
  await page.keyboard.type("1111\n");
  await page.goto("/#/code");
  await button(page, "Play").click();
  await expect(status(page)).toHaveText("10 guesses left");
  await page.keyboard.type("1111\n2222\n");
  await page.goto("/#/daily");
  await button(page, "Continue: Solve the Code").click();
  await expect(status(page)).toContainText("9 guesses left");
  await page.goto("/#/code");
  await button(page, "2 under way").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Classic/ })
    .click();
  await expect(status(page)).toContainText("8 guesses left");
});

test("a stray A does not leave the maze, and Enter guesses after a visit to the keypad", async ({ page }) => {
  await openId(page, "maze:campaign:1-01");
  const press = await plugInGamepad(page);
  await press("A A R");
  await expect(status(page)).toContainText("4 moves left");
  await openId(page, "code:classic:a");
  await press("D");
  await page.keyboard.type("5552\n");
  await expect(status(page)).toContainText("You win");
});

test("records chart a win, and its replay pauses and speeds up", async ({ page }) => {
  await page.clock.install();
  await winACode(page);
  await page.goto("/#/records/code");
  await expect(page.getByRole("row", { name: /^Classic 1 1 2 guesses/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^1: 0, 2: 1,/ })).toBeVisible();
  await stopClock(page);
  await button(page, "Best Classic game").click();
  await runUntilVisible(page, page.locator(".stage canvas"), 20);
  await button(page, "Pause").click();
  await page.clock.runFor(20_000);
  await button(page, "4×").click();
  await button(page, "Resume").click();
  await page.clock.runFor(2000);
  await expect(button(page, "Watch again")).toBeVisible();
  await expect(status(page)).toContainText("You win in 2 guesses");
});

test("keys and buttons are rebound, and a conflict shows", async ({ page }) => {
  await page.goto("/#/settings/controls");
  await button(page, "Hedgehog Maze").click();
  await page.getByRole("button", { name: "Right key" }).click();
  await page.keyboard.press("KeyH");
  await expect(page.getByText("Conflicts with Hint")).toBeVisible();
  await page.getByRole("button", { name: "Hint key" }).click();
  await page.keyboard.press("KeyJ");
  await expect(page.getByText("Conflicts with")).toHaveCount(0);
  const press = await plugInGamepad(page);
  await page.getByRole("button", { name: "Up button" }).click();
  await press("A");
  await openId(page, "maze:campaign:1-01");
  await slide(page, "RU", (letter) => (letter === "R" ? page.keyboard.press("KeyH") : press("A")));
  await expect(status(page)).toContainText("Level solved");
});

test("a gamepad types on the keypad", async ({ page }) => {
  await openId(page, "code:classic:a");
  const press = await plugInGamepad(page);
  await press("D A A A U A X");
  await expect(status(page)).toContainText("You win");
});

test("the maze and the code are finished from roles and text alone @thorough", async ({ page }) => {
  await openId(page, "maze:campaign:1-01");
  for (const wanted of [
    /Going (\w+) slides \d+ cells and stops at row 5/,
    /Going (\w+) slides \d+ cells and reaches the flag/,
  ]) {
    await fromPauseCard(page, "Describe");
    await expect(status(page)).toContainText("You are at row");
    await slide(page, (await status(page).textContent()).match(wanted)[1][0].toUpperCase());
  }
  await expect(status(page)).toContainText("Level solved");

  await openId(page, "code:classic:b");
  const code = [];
  for (let digit = 0; code.filter(Boolean).length < 4; digit++) {
    for (const key of [0, 1, 2, 3].map((place) => code[place] ?? String(digit)))
      await button(page, key).press("Enter");
    await button(page, "Enter").press("Enter");
    [...(await status(page).textContent()).matchAll(/(\d) (correct|close|wrong)/g)].forEach(
      ([, guess, mark], place) => mark === "correct" && (code[place] = guess),
    );
  }
  await expect(status(page)).toContainText("You win");
});

for (const comesBack of [true, false]) {
  test(`a lost WebGL context that ${comesBack ? "returns" : "stays lost"} comes back to the game @thorough`, async ({
    page,
  }) => {
    await page.addInitScript(claimRealGpu);
    await openId(page, "code:classic:a");
    await page.reload();
    const picture = () => page.locator(".stage").screenshot();
    await expect(page.locator(".stage canvas")).toBeVisible();
    const before = await picture();
    await page.locator(".stage canvas").evaluate(async (canvas, restore) => {
      const switchOff = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      switchOff.loseContext();
      await new Promise((resolve) => canvas.addEventListener("webglcontextlost", () => setTimeout(resolve)));
      if (restore) switchOff.restoreContext();
    }, comesBack);
    if (!comesBack) await page.waitForEvent("load");
    await expect.poll(async () => before.equals(await picture())).toBe(true);
  });
}

test("a double click deletes one player's progress and nobody else's", async ({ page }) => {
  await winACode(page);
  await page.goto("/#/settings/players");
  const owners = async () => [
    ...new Set(Object.keys(await storedSaves(page)).flatMap((key) => key.match(/\/(p\w+)\./)?.[1] ?? [])),
  ];
  await button(page, "New player").click();
  await button(page, "Add").click();
  await expect(button(page, "Player 2")).toHaveAttribute("aria-pressed", "true");
  await winACode(page);
  await expect.poll(owners).toHaveLength(2);
  await page.goto("/#/settings/players");
  await button(page, "Delete").click();
  await button(page, "Delete all progress").dblclick();
  await expect(button(page, "Player 2")).toHaveCount(0);
  await expect.poll(owners).toEqual(["p1"]);
  await page.goto("/#/");
  await expect(page.getByText("Classic: 2 guesses")).toBeVisible();
});

test("a game's ID and the daily result are copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await page.goto("/#/daily");
  await button(page, "Copy result").click();
  await expect.poll(copied).toMatch(/^Tiltcade daily 2026-12-25\s+Roll: not played/);
  await openId(page, "code:pegs:a");
  await button(page, "Pause").click();
  await button(page, "Copy game ID").click();
  await expect.poll(copied).toBe("code:pegs:a");
});

for (const mapping of ["standard", ""]) {
  const idleAxes = mapping ? [] : [0, 0, 0, 0, 0, 0];
  test(`a ${mapping ? "stick" : "d-pad with no standard mapping"} steers, one move to a push`, async ({
    page,
  }) => {
    await openId(page, "maze:campaign:1-01");
    const { holdAxes } = await plugInGamepad(page, { mapping });
    await slide(page, "R", () => holdAxes([...idleAxes, 0.9, 0]));
    for (const axes of [
      [0.7, -0.75],
      [0, 0],
    ])
      await holdAxes([...idleAxes, ...axes]);
    await expect(status(page)).toContainText("4 moves left");
    await holdAxes([...idleAxes, 0, -1]);
    await expect(status(page)).toContainText("Level solved");
  });
}

test("the full-screen button goes there and back", async ({ page }) => {
  await page.goto("/#/settings");
  for (const isFull of [true, false]) {
    await button(page, "Full screen").click();
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(isFull);
  }
});
