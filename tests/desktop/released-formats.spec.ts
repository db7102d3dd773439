import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "../support/desktop";
import { button, expect, status } from "../support/page";
import { watchPinnedRun } from "../support/roll-page";

const visit = (page, route) => page.goto(`app://tiltcade/#/${route}`);

/** What the release showed of this player. The second fixture is the same player, who has played on. */
async function expectRobin(page) {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  for (const [route, ...texts] of [
    ["daily", /1\s*day streak/, "3 guesses, with a hint"],
    ["", "3 stars in 1 level", "Classic: level 2", "Classic: 2 guesses", "1 match won"],
    ["records/maze", /Campaign\s*1\s*1\s*par\s*0:02/],
    ["records/code", /Classic\s*2\s*2\s*2 guesses\s*0:01/],
    ["maze/mine", "My level"],

    ["code/play", "9 guesses left"],
    ["simon/play", "Level 1."],
    ["cycles/play", "Round 1."],
    ["maze/replay/campaign/best", "Level solved in 2 moves"],
    ["code/replay/classic/best", "You win in 2 guesses"],
    ["simon/replay/classic/best", "Game over at level 2"],
    ["cycles/replay/classic/best", "Cyan wins the match"],
  ]) {
    await visit(page, route);
    for (const text of texts) await expect(page.locator("main")).toContainText(text);
  }
  await openCampaignGame(page);
  await expect(status(page)).toContainText("6 moves left");
  await expect(page.getByRole("alert")).toHaveCount(0);
}

/** The first player of a household that has played every game. */
async function expectAda(page) {
  for (const [route, ...texts] of [
    ["", "3 medals", "11 stars in 4 levels", "Classic: 3 guesses", "4 matches won"],
    ["records/roll", "12.37 s", "11.29 s", "24.27 s", /Elbow\s*1\s*1\s*4.30 s/],
    ["maze/mine", "Elbow", "Corner"],
    ["maze/shelf", "Corner"],
    ["simon", "Continue"],
    ["cycles", "2 of 12 beaten"],
    ["cycles/play", "Zoë"],
    ["maze/roll/replay/own675072589/best", "Finished in 4.30 s"],
  ]) {
    await visit(page, route);
    for (const text of texts) await expect(page.locator("main")).toContainText(text);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
}

/** Robin's oldest maze under way, which a later fixture may have buried under others. */
async function openCampaignGame(page) {
  await visit(page, "maze");
  await button(page, "Continue").waitFor();
  const list = page.getByRole("button", { name: /under way$/ });
  if (!(await list.isVisible())) return button(page, "Continue").press("Enter");
  await list.press("Enter");
  await page.getByRole("dialog").getByRole("listitem").last().getByRole("button").first().click();
}

for (const { version, name, expectPlayer } of [
  { version: "version-1", name: "Robin", expectPlayer: expectRobin },
  { version: "version-2", name: "Robin", expectPlayer: expectRobin },
  { version: "version-2-household", name: "Ada", expectPlayer: expectAda },
]) {
  const fixtures = join("tests/fixtures", version);

  test(`the saves of ${version} open whole, and their games and replays play`, async ({ launch, home }) => {
    cpSync(join(fixtures, "saves"), join(home, "saves"), { recursive: true });
    const { page } = await launch();
    await expectPlayer(page);
    await visit(page, "settings/tilt");
    await expect(button(page, "Forget calibration")).toBeEnabled({ enabled: name === "Robin" });
  });

  test(`the export of ${version} opens whole`, async ({ launch }) => {
    const { app, page } = await launch();
    await app.evaluate(
      ({ dialog }, path) => (dialog.showOpenDialog = async () => ({ filePaths: [path] })),
      join(fixtures, "player.json"),
    );
    await visit(page, "settings/players");
    await button(page, "Import a file").click();
    await expect(page.getByText(`Imported as a new player, ${name}`)).toBeVisible();
    await expectPlayer(page);
  });
}

test("a level file of version 1 opens", async ({ launch }) => {
  const { page } = await launch(["tests/fixtures/version-1/level.maze"]);
  await expect(status(page)).toHaveText("23 moves left");
});

test("a recorded run of Roll ends as it does in Node", async ({ launch }) => {
  const { app, page } = await launch();
  await app.evaluate(
    ({ dialog }) => (dialog.showOpenDialog = async () => ({ filePaths: ["tests/fixtures/roll-run.json"] })),
  );
  await visit(page, "settings/players");
  await button(page, "Import a file").click();
  await watchPinnedRun(page, (route) => visit(page, route));
});
