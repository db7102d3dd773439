import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { type FileKind, fileKinds, type FileProblem, type OpenedFile } from "./file-kinds";

const problemsByCode: Record<string, FileProblem> = { ENOENT: "missing", EACCES: "denied" };

export async function readUserFile(path: string, kind: FileKind): Promise<OpenedFile> {
  const name = basename(path);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return { name, problem: "not-a-file" };
    if (stats.size > fileKinds[kind].maxBytes) return { name, problem: "too-large" };
    return { name, text: new TextDecoder().decode(await readFile(path)) };
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    return { name, problem: problemsByCode[code] ?? "unreadable" };
  }
}

export function readLevelFile(path: string): Promise<OpenedFile> {
  return readUserFile(path, "level");
}
