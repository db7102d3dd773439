import { button, expect } from "./page";

/** The editor's board. Needs the clipboard's permissions. */
export async function copiedRows(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.getByRole("button", { name: /^(Copy text|Copied)$/ }).click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("name:");
  return (await copied()).trim().split(/\r?\n/).slice(1);
}

export async function pasteLevel(page, text) {
  await button(page, "Paste text").click();
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
}

export async function dropFile(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dropped.maze"));
    return transfer;
  }, text);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}
