import { readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { writeFile } from "atomically";
import { app } from "electron";
import { logProblem } from "./log";

const notePath = (): string => join(app.getPath("userData"), "last-folder.txt");

/** Where a file was last opened or saved, if that folder is still there. Electron would always start in Downloads. */
export async function lastFolder(): Promise<string | undefined> {
  try {
    const folder = await readFile(notePath(), "utf8");
    return (await stat(folder)).isDirectory() ? folder : undefined;
  } catch {
    return undefined;
  }
}

export async function rememberFolderOf(file: string): Promise<void> {
  await writeFile(notePath(), dirname(file)).catch(logProblem);
}
