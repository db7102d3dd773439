import { readdirSync, readFileSync } from "node:fs";
import { leaveReleasedSaves, storedSaves } from "../support/browser-storage";
import { button, expect, openId, status, test } from "../support/page";

test.use({ reducedMotion: "reduce" });

const household = "tests/fixtures/version-2-household/saves";
const released = readdirSync(household).flatMap((file) =>
  ["main", "backup"].map((copy) => [
    `tiltcade/${file.replace(".json", "")}/${copy}`,
    readFileSync(`${household}/${file}`, "utf8"),
  ]),
);
const inLocalStorage = (page) => page.evaluate(() => Object.keys(localStorage).length);

/** Cuts the move short at the step that the address names, as closing the browser would. */
function interruptTheMove() {
  let calls = 0;
  const [{ put }, { removeItem }] = [IDBObjectStore.prototype, Storage.prototype];
  if (location.search === "?copying")
    IDBObjectStore.prototype.put = function (...parts) {
      const request = put.apply(this, parts);
      if (++calls === 20) request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  if (location.search === "?removing")
    Storage.prototype.removeItem = function (key) {
      if (++calls > 20) throw new Error("Closed");
      removeItem.call(this, key);
    };
}

test("released saves move over whole, however the move is interrupted, and never a second time", async ({
  page,
}) => {
  await leaveReleasedSaves(page, released);
  await page.addInitScript(interruptTheMove);
  await page.goto("/?copying");
  await expect(page.getByRole("alert").first()).toContainText("left untouched");
  expect([await inLocalStorage(page), await storedSaves(page)]).toEqual([released.length, {}]);

  await page.goto("/?removing");
  await page.locator("main").waitFor();
  expect(await inLocalStorage(page)).toBeGreaterThan(0);
  expect(await storedSaves(page)).toEqual(Object.fromEntries(released));

  await page.goto("/#/settings/players");
  await expect(button(page, "Ada").first()).toHaveAttribute("aria-pressed", "true");
  expect(await inLocalStorage(page)).toBe(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByText("This browser may clear")).toBeVisible();

  // A crash can bring back what was removed from local storage.
  await button(page, "Zoë").first().click();
  await expect(button(page, "Zoë").first()).toHaveAttribute("aria-pressed", "true");
  await leaveReleasedSaves(page, released);
  await page.goto("/#/settings/players");
  await expect(button(page, "Zoë").first()).toHaveAttribute("aria-pressed", "true");
});

test("a move whose write is still waiting as the page closes is kept", async ({ page }) => {
  await openId(page, "code:classic:a");
  await page.evaluate(async () => {
    const opening = indexedDB.open("tiltcade");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const saves = opening.result.transaction("saves", "readwrite").objectStore("saves");
    const keepBusy = () => (saves.get("").onsuccess = keepBusy);
    keepBusy();
  });
  await page.keyboard.type("1111\n");
  await page.reload();
  await expect(status(page)).toContainText("9 guesses left");
});

test("twelve players fit, each with a long run on every course", async ({ page }) => {
  const file = JSON.parse(readFileSync("tests/fixtures/roll-run.json", "utf8"));
  const replays = file.data.saves["roll-replays"];
  const { best } = replays.data["4-05"];
  const courses = ["assets/courses", "assets/tour"]
    .flatMap((folder) => readdirSync(folder))
    .flatMap((path) => path.match(/\w+-\d+(?=\.maze)/) ?? []);
  const last = { ...best, moves: Array(4).fill(best.moves).flat() };
  replays.data = Object.fromEntries(courses.map((id) => [id, { best, last }]));
  const buffer = Buffer.from(JSON.stringify(file));
  await page.goto("/#/settings/players");
  for (let count = 1; count <= 11; count++) {
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Import a file").press("Enter");
    await (await chooser).setFiles({ name: "player.json", mimeType: "application/json", buffer });
    await page.getByText("Imported as a new player").waitFor();
    await button(page, "Dismiss").press("Enter");
  }
  await page.reload();
  const kept = Object.entries(await storedSaves(page)).filter(([key]) => key.includes(".roll-replays/"));
  expect(kept.map(([, text]) => Object.keys(JSON.parse(text).data).length)).toEqual(
    Array(22).fill(courses.length),
  );
  // Local storage holds 5 MiB.
  expect(kept.reduce((sum, [, text]) => sum + text.length, 0)).toBeGreaterThan(5 * 1024 ** 2);
});

test("a second tab takes a game over, the first stops, and it can take the game back", async ({
  page,
  context,
}) => {
  await openId(page, "code:classic:a");
  await page.keyboard.type("1111\n");
  const second = await context.newPage();
  await second.goto("/#/code/play");
  await button(second, "Play here").waitFor();
  await page.keyboard.type("2222\n");
  await button(second, "Play here").dblclick();
  await expect(status(second)).toContainText("8 guesses left");
  await expect(page.getByRole("heading")).toHaveText("Tiltcade is open in another tab");

  await second.keyboard.type("3333\n");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("7 guesses left");
  await button(second, "Play here").waitFor();
});

test("a tab that is frozen is taken over all the same, and can overwrite nothing @thorough", async ({
  page,
  context,
}) => {
  // It hears neither the request nor the loss of its lock.
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...parts) => request(...parts).catch(() => {});
  });
  await openId(page, "code:classic:a");
  const second = await context.newPage();
  await second.goto("/#/code/play");
  await button(second, "Play here").click();
  await expect(status(second)).toContainText("10 guesses left");
  await second.keyboard.type("1111\n2222\n");
  await page.keyboard.type("3");
  await button(page, "Play here").waitFor();
  await second.reload();
  await expect(status(second)).toContainText("8 guesses left");
});
