import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "../support/desktop";
import { button, expect, openId, status } from "../support/page";

async function guessAndSave(page, home) {
  const file = join(home, "saves/p1.code-games.json");
  await openId(page, "code:classic:a");
  await page.keyboard.type("7395\n");
  await expect
    .poll(() => existsSync(file) && readFileSync(file, "utf8"))
    .toEqual(expect.stringContaining("7395"));
}

test("an unfinished code resumes after the app is killed", async ({ launch, home }) => {
  const first = await launch();
  await guessAndSave(first.page, home);
  const exit = once(first.app.process(), "exit");
  process.kill(await first.app.evaluate(() => process.pid), "SIGKILL");
  await exit;

  const { page } = await launch();
  await button(page, "Continue Solve the Code").click();
  await expect(status(page)).toHaveText("7 close, 3 close, 9 wrong, 5 wrong. 9 guesses left");
});
