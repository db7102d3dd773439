import { basename } from "node:path";
import { i18n } from "@lingui/core";
import { writeFile } from "atomically";
import { type BrowserWindow, dialog, type FileFilter } from "electron";
import { type FileKind, fileKinds } from "./file-kinds";

function filtersFor(kind: FileKind): FileFilter[] {
  const names = { level: i18n.t("Maze level"), player: i18n.t("Tiltcade player") };
  return [{ name: names[kind], extensions: fileKinds[kind].extensions }];
}

export async function choosePath(window: BrowserWindow, kind: FileKind): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    filters: filtersFor(kind),
    properties: ["openFile"],
  });
  return filePaths[0];
}

/** Resolves to false if the player cancels. */
export async function saveAs(
  window: BrowserWindow,
  kind: FileKind,
  name: string,
  text: string,
): Promise<boolean> {
  const { filePath } = await dialog.showSaveDialog(window, {
    filters: filtersFor(kind),
    defaultPath: basename(name),
  });
  if (filePath) await writeFile(filePath, text);
  return Boolean(filePath);
}
