import { basename, join } from "node:path";
import { i18n } from "@lingui/core";
import { writeFile } from "atomically";
import { type BrowserWindow, dialog, type FileFilter } from "electron";
import { type FileKind, fileKinds } from "./file-kinds";
import { lastFolder, rememberFolderOf } from "./last-folder";

function filtersFor(kind: FileKind): FileFilter[] {
  const names = { level: i18n.t("Maze level"), player: i18n.t("Tiltcade player") };
  return [{ name: names[kind], extensions: fileKinds[kind].extensions }];
}

export async function choosePath(window: BrowserWindow, kind: FileKind): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    filters: filtersFor(kind),
    defaultPath: await lastFolder(),
    properties: ["openFile"],
  });
  const [path] = filePaths;
  if (path) await rememberFolderOf(path);
  return path;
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
    defaultPath: join((await lastFolder()) ?? "", basename(name)),
  });
  if (!filePath) return false;
  await writeFile(filePath, text);
  await rememberFolderOf(filePath);
  return true;
}
