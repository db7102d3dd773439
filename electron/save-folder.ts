import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeFile } from "atomically";
import * as v from "valibot";
import type { SaveCopies, SaveWrite } from "./contract";

const endings = { main: ".json", backup: ".json.backup" };
const copies = ["main", "backup"] as const;

/** Holds the texts of a change to several saves until each has reached its own files. */
const journalName = "journal";
const journalSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.tuple([v.pipe(v.string(), v.regex(/^[\w.-]+$/)), v.string()])),
);

/** Keeps each save as two identical files, so that one survives damage to the other. */
export class SaveFolder {
  private queue: Promise<unknown> = Promise.resolve();
  private waiting: { writes: Map<string, SaveWrite>; written: Promise<void> } | undefined;

  constructor(private readonly folder: string) {}

  /** Every save whose name starts with the owner's and a dot. */
  read(owner: string): Promise<Record<string, SaveCopies>> {
    return this.inTurn(async () => {
      const saves: Record<string, SaveCopies> = {};
      const reads = (await this.files()).map(async (file) => {
        const path = join(this.folder, file);
        // Left by a write that was killed before its rename.
        if (/\.tmp-\w+$/.test(file)) return rm(path).catch(() => {});
        const copy = copies.find((each) => file.endsWith(endings[each]));
        if (!copy || ownerOf(file) !== owner) return;
        const text = await readFile(path).then(
          (bytes) => new TextDecoder().decode(bytes),
          () => null,
        );
        (saves[file.slice(0, -endings[copy].length)] ??= {})[copy] = text;
      });
      await Promise.all(reads);
      for (const [name, text] of await this.journal())
        if (ownerOf(name) === owner) saves[name] = { main: text };
      return saves;
    });
  }

  owners(): Promise<string[]> {
    return this.inTurn(async () => {
      const files = (await this.files()).filter((file) =>
        copies.some((copy) => file.endsWith(endings[copy])),
      );
      return [...new Set([...files, ...(await this.journal()).keys()].map(ownerOf))];
    });
  }

  /** Resolves once all these texts, or later ones, are on the disk. A slow disk builds up no backlog. */
  write(writes: SaveWrite[]): Promise<void> {
    if (!this.waiting) {
      const batch = new Map<string, SaveWrite>();
      const written = this.inTurn(() => {
        this.waiting = undefined;
        return this.commit([...batch.values()]);
      });
      this.waiting = { writes: batch, written };
    }
    for (const write of writes) this.waiting.writes.set(write.name, write);
    return this.waiting.written;
  }

  remove(owner: string): Promise<void> {
    return this.inTurn(async () => {
      await this.applyJournal(await this.journal());
      for (const file of await this.files()) if (ownerOf(file) === owner) await rm(join(this.folder, file));
    });
  }

  async settled(): Promise<void> {
    await this.queue;
  }

  private async commit(writes: SaveWrite[]): Promise<void> {
    for (const write of writes) await this.copyAside(write);
    const unapplied = await this.journal();
    const texts = new Map([...unapplied, ...writes.map(({ name, text }) => [name, text] as const)]);
    if (texts.size === 1 && unapplied.size === 0) return this.writeCopies(texts);
    await this.put(journalName, JSON.stringify([...texts]));
    // The change is now safe. If this fails, reads use the journal and the next write tries again.
    await this.applyJournal(texts).catch(() => {});
  }

  private async copyAside({ name, asides }: SaveWrite): Promise<void> {
    for (const { copy, suffix } of asides) {
      const file = name + endings[copy];
      // When a write is retried, the file may already hold the new text.
      if (existsSync(join(this.folder, `${file}.${suffix}`)) || !existsSync(join(this.folder, file)))
        continue;
      await this.put(`${file}.${suffix}`, await readFile(join(this.folder, file)));
    }
  }

  private async journal(): Promise<Map<string, string>> {
    const text = await readFile(join(this.folder, journalName), "utf8").catch(ifMissing(""));
    const parsed = v.safeParse(journalSchema, text);
    return new Map(parsed.success ? parsed.output : []);
  }

  private async applyJournal(texts: Map<string, string>): Promise<void> {
    await this.writeCopies(texts);
    await rm(join(this.folder, journalName), { force: true });
  }

  private async writeCopies(texts: Map<string, string>): Promise<void> {
    for (const [name, text] of texts) for (const copy of copies) await this.put(name + endings[copy], text);
  }

  private put(file: string, content: string | Uint8Array): Promise<void> {
    return writeFile(join(this.folder, file), content, { timeout: 1500 });
  }

  private files(): Promise<string[]> {
    return readdir(this.folder).catch(ifMissing([]));
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }
}

function ownerOf(name: string): string {
  return name.slice(0, name.indexOf("."));
}

function ifMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === "ENOENT") return value;
    throw error;
  };
}
