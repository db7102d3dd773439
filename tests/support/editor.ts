import { button, expect } from "./page";

export const openFileMenu = (page) => button(page, "File").click();

/** Presses one of the editor's file buttons, and closes the menu after those that leave it open. */
export async function fromFileMenu(page, name) {
  await openFileMenu(page);
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
  if (["Keep", "Save file", "Copy text"].includes(name)) await button(page, "Close").click();
}

/** The editor's board. Needs the clipboard's permissions. */
export async function copiedRows(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await fromFileMenu(page, "Copy text");
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("name:");
  return (await copied()).trim().split(/\r?\n/).slice(1);
}

export async function pasteLevel(page, text) {
  await fromFileMenu(page, "Paste text");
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
