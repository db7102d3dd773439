import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { type FileKind, fileKinds, type OpenedFile, tooLarge } from "./file-kinds";

const causes: Record<string, string> = {
  ENOENT: "there is no such file",
  EACCES: "you have no permission to read it",
};

export async function readUserFile(path: string, kind: FileKind): Promise<OpenedFile> {
  const name = basename(path);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return { name, problem: "this is not an ordinary file" };
    if (stats.size > fileKinds[kind].maxBytes) return { name, problem: tooLarge(kind) };
    return { name, text: new TextDecoder().decode(await readFile(path)) };
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { name, problem: causes[code] ?? message };
  }
}

export function readLevelFile(path: string): Promise<OpenedFile> {
  return readUserFile(path, "level");
}
