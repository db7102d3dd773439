import { spoiltText, unreachableControls } from "../support/layout";
import { button, expect, openId, slide, status, test, visit } from "../support/page";
import { orientationSensor } from "../support/tilt";

test.use({ reducedMotion: "reduce" });

const menus =
  "daily trophies household records records/simon records/code settings settings/tilt settings/controls settings/players maze maze/map maze/mine maze/shelf maze/roll maze/roll/map maze/roll/plain maze/roll/cup simon simon/challenges code code/set cycles cycles/career cycles/together";

for (const [width, height] of [
  [1280, 800],
  [800, 1280],
  [640, 480],
]) {
  test(`at ${width}×${height} with the largest text, all text is whole and arrows reach every control`, async ({
    page,
  }) => {
    // Some forty screens in one test.
    test.slow();
    async function check(name, hasMenu = true) {
      await page.evaluate(() => document.fonts.ready);
      await expect(page.locator("[data-arriving]")).toHaveCount(0);
      expect.soft(await page.evaluate(spoiltText), name).toEqual([]);
      if (hasMenu) expect.soft(await page.evaluate(unreachableControls), name).toEqual([]);
    }

    await page.setViewportSize({ width, height });
    await page.goto("/#/settings");
    await button(page, "Largest").click();
    await (
      await orientationSensor(page)
    )(0, 35);

    await openId(page, "maze:campaign:6-01");
    await button(page, "Use tilt").waitFor();
    await check("tilt offered", false);
    await button(page, "Use tilt").click();
    await check("maze", false);
    await button(page, "Pause").click();
    await check("pause");
    await button(page, "Rules").click();
    await check("help");
    await openId(page, "maze:campaign:1-01");
    await slide(page, width > height ? "RU" : "DR");
    await button(page, "Next level").waitFor();
    await check("solved");
    await openId(page, "maze:board:1/P.W/..G");
    await slide(page, width > height ? "R" : "D");
    await button(page, "Step back").waitFor();
    await check("lost");

    await openId(page, "roll:course:5-03");
    await check("roll", false);
    await openId(page, "code:pegs:a");
    await page.keyboard.type("1122\n");
    await check("pegs", false);
    await page.keyboard.type("1122\n".repeat(9));
    await button(page, "New game").waitFor();
    await check("review");
    await openId(page, "code:classic:a");
    await page.keyboard.type("1122\n");
    await check("code", false);

    await openId(page, "code:riddle-hard:a");
    await check("riddle", false);
    await openId(page, "code:heist:a");
    await check("heist", false);

    for (const id of ["simon:challenge-24:a", "simon:party-4:a", "simon:board:a", "simon:1978-8:a"]) {
      await openId(page, id);
      await check(id, false);
    }
    await button(page, "New game").waitFor();
    await check("too late");
    await openId(page, "simon:classic:a");
    await check("simon", false);
    await openId(page, "cycles:arcade-large-slow-open-10-person-person-expert-medium:a");
    await expect(status(page)).toContainText("Go");
    await check("cycles", false);

    for (const route of ["maze/editor", "", ...menus.split(" ")]) {
      await visit(page, route);
      await check(`#/${route}`, route !== "maze/editor");
    }
  });
}
