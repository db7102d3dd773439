import { test } from "../support/desktop";
import { expect } from "../support/page";

test("TILTCADE_LANGUAGE sets the page and the native menu, for that run alone", async ({ launch }) => {
  const fileMenuOf = ({ app }) => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items[0].label);
  const german = await launch([], { TILTCADE_LANGUAGE: "de" });
  await expect(german.page.locator("html")).toHaveAttribute("lang", "de");
  expect(await fileMenuOf(german)).toBe("&Datei");
  await german.app.close();

  const plain = await launch([], { LANGUAGE: "en_GB" });
  await expect(plain.page.locator("html")).toHaveAttribute("lang", "en");
  expect(await fileMenuOf(plain)).toBe("&File");
});
