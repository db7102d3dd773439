import { randomUUID } from "node:crypto";
import { readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeFile } from "atomically";
import type { SaveCopies } from "./contract";

const endings = { main: ".json", backup: ".json.backup" };
type Copy = keyof typeof endings;

/** Keeps each save as two identical files, so that one survives damage to the other. */
export class SaveFolder {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Map<string, { text: string; written: Promise<void> }>();

  constructor(private readonly folder: string) {}

  /** Every save whose name is the owner's, or starts with it and a dot. */
  read(owner: string): Promise<Record<string, SaveCopies>> {
    return this.inTurn(async () => {
      const saves: Record<string, SaveCopies> = {};
      const reads = (await this.filesOf(owner)).map(async (file) => {
        const path = join(this.folder, file);
        // Left by a write that was killed before its rename.
        if (/\.tmp-\w+$/.test(file)) return rm(path).catch(() => {});
        const copy = (["main", "backup"] as const).find((each) => file.endsWith(endings[each]));
        if (!copy) return;
        const text = await readFile(path).then(
          (bytes) => new TextDecoder().decode(bytes),
          () => null,
        );
        (saves[file.slice(0, -endings[copy].length)] ??= {})[copy] = text;
      });
      await Promise.all(reads);
      return saves;
    });
  }

  /** Resolves once this text, or a later one, is on the disk. A slow disk builds up no backlog. */
  write(name: string, text: string): Promise<void> {
    const waiting = this.waiting.get(name);
    if (waiting) {
      waiting.text = text;
      return waiting.written;
    }
    const entry: { text: string; written: Promise<void> } = {
      text,
      written: this.inTurn(async () => {
        this.waiting.delete(name);
        for (const copy of ["main", "backup"] as const) {
          await writeFile(this.pathOf(name, copy), entry.text, { timeout: 1500 });
        }
      }),
    };
    this.waiting.set(name, entry);
    return entry.written;
  }

  setAside(name: string, copy: Copy): Promise<void> {
    const path = this.pathOf(name, copy);
    return this.inTurn(() => rename(path, `${path}.damaged-${randomUUID().slice(0, 8)}`));
  }

  remove(owner: string): Promise<void> {
    return this.inTurn(async () => {
      for (const file of await this.filesOf(owner)) await rm(join(this.folder, file));
    });
  }

  async settled(): Promise<void> {
    await this.queue;
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  private pathOf(name: string, copy: Copy): string {
    return join(this.folder, name + endings[copy]);
  }

  private async filesOf(owner: string): Promise<string[]> {
    const files = await readdir(this.folder).catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") return [];
      throw error;
    });
    return files.filter((file) => file.startsWith(`${owner}.`));
  }
}
