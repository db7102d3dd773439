import { readFileSync } from "node:fs";
import { Random } from "../../renderer/engine/rules/random";
import { button, expect, test } from "../support/page";

const keys =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Space Escape Tab Backspace q w a s e c z y r h l 1 2 5 0".split(
    " ",
  );
const routes = [
  "",
  "daily",
  "trophies",
  "household",
  "cycles/together",
  "records/code",
  "settings/players",
  "maze/editor",
  "maze/map",
  "maze/mine",
  "maze/replay/campaign/last",
  "code/play/nonsense",
  "nowhere",
];
const sizes = [
  [640, 480],
  [800, 1280],
  [1280, 800],
  [1000, 1000],
];

test(
  "a storm of input, resizes and screen changes leaves no error and a valid save",
  { tag: "@thorough" },
  async ({ page }) => {
    test.slow();
    const random = new Random("storm");
    page.on("filechooser", () => {});
    await page.goto("/");
    for (let step = 0; step < 350; step++) {
      const { width, height } = page.viewportSize();
      const draw = random.below(100);
      if (draw < 64) await page.keyboard.press(random.pick(keys));
      else if (draw < 78) await page.mouse.click(random.below(width), random.between(70, height - 1));
      else if (draw < 88) await page.touchscreen.tap(random.below(width), random.between(70, height - 1));
      else if (draw < 91)
        await page.setViewportSize(
          (([across, down]) => ({ width: across, height: down }))(random.pick(sizes)),
        );
      else if (draw < 95) await page.goto(`/#/${random.pick(routes)}`);
      else {
        await page.goto(`/#/${random.pick(["maze", "simon", "code", "cycles"])}`);
        await page.keyboard.press("Enter");
      }
    }

    await page.goto("/#/settings/players");
    await expect(button(page, "Export to a file")).toBeVisible();
    await page.reload();
    const download = page.waitForEvent("download");
    await button(page, "Export to a file").click();
    const path = await (await download).path();
    const { saves } = JSON.parse(readFileSync(path, "utf8")).data;
    expect(["maze", "simon", "code", "cycles"].flatMap((game) => saves[`${game}-games`].data)).not.toEqual(
      [],
    );
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Import a file").click();
    await (await chooser).setFiles(path);
    await expect(page.getByText("Imported as a new player")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  },
);
