import { button, expect, test } from "../support/page";

test.use({ locale: "de-AT", reducedMotion: "reduce", viewport: { width: 640, height: 480 } });

test("a new player gets the system's language, loads no other, and keeps their own choice", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().replace(/.*\//, "")));
  await page.goto("/#/code");
  await expect(button(page, "Spielen")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  expect(fetched.filter((file) => /^page-.*\.js$/.test(file))).toHaveLength(1);
  expect(fetched.filter((file) => /^(ja|zh-CN|uk|pl)\./.test(file))).toEqual([]);

  await page.goto("/#/settings/language");
  await button(page, "日本語").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await page.reload();
  await expect(button(page, "日本語")).toHaveAttribute("aria-pressed", "true");
  expect(fetched.some((file) => file.startsWith("ja.Atkinson"))).toBe(true);
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja" });
  test("the launcher does not wait for typefaces that are slow to come", async ({ page }) => {
    await page.route("**/ja.*.woff2", () => {});
    await page.goto("/", { waitUntil: "commit" });
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await expect(page.locator(".shelf a").first()).toBeVisible();
  });
});

for (const [locale, firstDay, column] of [
  ["en-US", "Sun", "3"],
  ["en-GB", "Mon", "2"],
  ["ar-EG", "Sat", "4"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`the week starts on ${firstDay}`, async ({ page }) => {
      await page.clock.setFixedTime("2026-12-25T12:00:00");
      await page.goto("/#/daily");
      await expect(page.locator(".days > small").first()).toHaveText(firstDay);
      await expect(page.locator(".day").first()).toHaveCSS("grid-column-start", column);
    });
  });
}
