import { basename } from "node:path";
import { writeFile } from "atomically";
import { type BrowserWindow, dialog, type FileFilter } from "electron";
import { type FileKind, fileKinds } from "./file-kinds";

function filtersFor(kind: FileKind): FileFilter[] {
  return [{ name: fileKinds[kind].label, extensions: fileKinds[kind].extensions }];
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
