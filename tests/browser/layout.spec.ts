import { languages } from "../../electron/languages";
import { brokenWords, smallTargets, spoiltText, unreachableControls } from "../support/layout";
import { arrows, button, expect, openId, test, visit } from "../support/page";
import { orientationSensor } from "../support/tilt";

test.use({ reducedMotion: "reduce" });

const menus =
  "daily trophies household records records/simon records/code settings settings/tilt settings/controls settings/players settings/language maze/map maze/mine maze/shelf maze/roll maze/roll/map maze/roll/plain maze/roll/cup simon/challenges code/set cycles/career cycles/together";
const sizes = [
  { width: 1280, height: 800 },
  { width: 640, height: 480 },
  { width: 800, height: 1280 },
];
const textScales = { normal: 1, largest: 1.3 };

const withIcon = (page, icon) => page.locator(`button:has(.icon-${icon})`).last();

/** Runs in the page, in one go, so that nothing is drawn in between. */
function faultsAtEachScale(scales, finders) {
  return Object.entries(scales).flatMap(([name, scale]) => {
    document.documentElement.style.setProperty("--text-scale", String(scale));
    return finders.flatMap((find) => find()).map((fault) => `${name} text, ${fault}`);
  });
}
const findFaults = `(${String(faultsAtEachScale)})(${JSON.stringify(textScales)}, [${[spoiltText, brokenWords, smallTargets].map(String).join()}])`;

/** Painting would be most of the walk's time, and moves no text. So a field is painted once, and a picture never. */
function paintLittle() {
  window.ResizeObserver = class extends ResizeObserver {
    constructor(onResize) {
      super((entries, observer) => {
        observer.disconnect();
        if (!entries[0].target.closest(".picture")) onResize(entries, observer);
      });
    }
  };
}

/** Finds its way by icons, and so in any language. */
function walker(page, language) {
  const order = [...sizes];
  const settle = async () => {
    await page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
    });
    await expect(page.locator("[data-arriving]")).toHaveCount(0);
  };
  const press = (control) => control.dispatchEvent("click");

  /** The screen is laid out once, and then the window and the text change round it. */
  async function check(name, { hasMenu = true, mostControls = Infinity } = {}) {
    const pauseCard = page.locator(".card:has(.game-id)");
    const wasPaused = await pauseCard.isVisible();
    for (const size of order) {
      await page.setViewportSize(size);
      await settle();
      // A timed game pauses when its window turns.
      if (!wasPaused && (await pauseCard.isVisible())) await press(pauseCard.locator("[data-first]"));
      expect.soft(await page.evaluate(findFaults), `${name}, ${size.width}`).toEqual([]);
      if (hasMenu && language === "en")
        expect.soft(await page.evaluate(unreachableControls), `${name}, ${size.width}, arrows`).toEqual([]);
    }
    // The next screen begins at the size that this one ended on.
    order.reverse();
    const controls = page.locator(
      ":is(button, a[href]):not(:is(.face, .keypad, .notepad, .pads, .history) *, .lesson-cover):visible",
    );
    expect.soft(await controls.count(), `${name}, controls`).toBeLessThanOrEqual(mostControls);
  }

  return {
    check,
    press,
    checkPlay: (name) => check(name, { hasMenu: false, mostControls: 6 }),
    async open(id) {
      await page.goto("/#/code");
      await press(withIcon(page, "hash"));
      await page.getByRole("textbox").fill(id);
      await page.keyboard.press("Enter");
      await page.locator(".stage canvas").waitFor();
    },
    /** Takes directions on the board, which a tall window turns. */
    async slide(letters) {
      const isTurned = order[0].height > order[0].width;
      for (const letter of letters)
        await page.keyboard.press(arrows[isTurned ? { U: "R", R: "D", D: "L", L: "U" }[letter] : letter]);
    },
  };
}

for (const [language, name] of Object.entries(languages))
  test.describe(
    `in ${name}, at every size of window and text, all text is whole and every target is large`,
    { tag: language === "en" ? [] : "@thorough" },
    () => {
      test.use({ locale: language });
      // Each has some thirty screens.
      test.slow();
      test.beforeEach(({ page }) => page.addInitScript(paintLittle));

      test("in play", async ({ page }) => {
        const { check, checkPlay, open, press, slide } = walker(page, language);
        await open("maze:campaign:1-01");
        await slide("RU");
        await page.locator(".verdict").waitFor();
        await check("solved");
        await open("maze:board:1/P.W/..G");
        await slide("R");
        await page.locator(".onward").waitFor();
        await check("lost");

        await open("maze:campaign:9-12");
        await page.keyboard.press("l");
        await checkPlay("description");
        await page.keyboard.press("h");
        await page.locator(".asides .note").waitFor();
        await checkPlay("hint");

        await open("code:pegs:a");
        await page.keyboard.type("1122\n");
        await checkPlay("pegs");
        await page.keyboard.type("1122\n".repeat(9));
        await page.locator(".ending").waitFor();
        await check("review");
        for (const id of ["code:classic:a", "code:riddle-hard:a", "code:heist:a", "roll:course:5-03"]) {
          await open(id);
          await checkPlay(id);
        }

        await (
          await orientationSensor(page)
        )(0, 35);
        await open("maze:campaign:6-01");
        await withIcon(page, "tilt").waitFor();
        await checkPlay("tilt offered");
        await press(withIcon(page, "tilt"));
        await checkPlay("tilt");
        await press(withIcon(page, "pause"));
        await check("pause");
        await press(withIcon(page, "help"));
        await check("help");

        for (const mode of ["classic", "challenge-24", "party-4", "board", "1978-8"]) {
          await open(`simon:${mode}:a`);
          await checkPlay(`simon:${mode}`);
        }
        await page.locator(".panel [data-menu]").waitFor();
        await check("too late");
        for (const mode of ["career-pip", "arcade-large-slow-open-10-person-person-person-expert"]) {
          await open(`cycles:${mode}:a`);
          await checkPlay(`cycles:${mode}`);
        }
      });

      test("in the menus", async ({ page }) => {
        const { check, press } = walker(page, language);
        for (const route of ["", ...menus.split(" ")]) {
          await visit(page, route);
          await check(`#/${route}`);
        }
        // The cards to press, by their places, for each of a start screen's dialogs.
        for (const [route, dialogs] of Object.entries({
          maze: [[1], [2]],
          simon: [[3, 3]],
          code: [[2, 2]],
          cycles: [],
        })) {
          await visit(page, route);
          await check(`#/${route}`, { mostControls: 10 });
          for (const cards of dialogs) {
            for (const card of cards) await press(page.locator(".setup > .modes .button").nth(card));
            await page.getByRole("dialog").waitFor();
            await check(`#/${route}, card ${cards[0]}`);
            await press(withIcon(page, "close"));
          }
        }
        await visit(page, "maze/editor");
        await check("editor", { hasMenu: false });
        await press(withIcon(page, "folder"));
        await check("file menu");
      });
    },
  );

test("each size of text is larger than the last, in every window", async ({ page }) => {
  await page.goto("/#/settings");
  for (const size of sizes) {
    await page.setViewportSize(size);
    let lastPixels = 0;
    for (const name of ["Normal", "Large", "Largest"]) {
      await button(page.getByRole("group", { name: "Text" }), name).press("Enter");
      const pixels = await page.evaluate(() =>
        Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
      );
      expect(pixels, `${name}, ${size.width}`).toBeGreaterThan(lastPixels + 0.9);
      lastPixels = pixels;
    }
  }
  await expect(page.locator("html")).toHaveCSS("--text-scale", String(textScales.largest));
});

test("all of Roll's brushes are in view, and the arena of Light Cycles fills the window", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto("/#/maze/editor");
  await button(page, "Roll course").click();
  await expect(page.locator(".brushes button")).toHaveCount(28);
  await expect(page.locator(".brushes")).toBeInViewport({ ratio: 1 });
  expect(await page.locator(".brushes").evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);

  await openId(page, "cycles:arcade-large-slow-open-10-person-person:a");
  await page.locator(".stage").tap();
  await expect(page.locator(".zones")).toHaveCount(2);
  const { width, height } = await page.locator(".stage").boundingBox();
  expect((width * height) / (1024 * 768)).toBeGreaterThan(0.9);
});
