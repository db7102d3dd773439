import { test } from "@playwright/test";
import { button, expect, watchErrors } from "../support/page";

test("a screen that throws says so, reports its own error, and leads back", async ({ page }) => {
  const errors = watchErrors(page);
  await page.goto("/");
  await button(page, "Daily").waitFor();
  await page.evaluate(() => {
    window.listFormat = Intl.ListFormat;
    Intl.ListFormat = undefined;
  });
  await button(page, "Daily").click();
  await expect(page.getByRole("heading", { name: "Something went wrong" })).toBeVisible();
  expect(errors[0]).toContain("ListFormat");
  await page.evaluate(() => void (Intl.ListFormat = listFormat));
  await button(page, "Back").press("Enter");
  await expect(page.getByRole("link", { name: "Simon Says" })).toBeVisible();
});
