import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import * as v from "valibot";
import { type Change, partsOfKey, type TextStore } from "./browser-saves";
import { claimTab, isElsewhere } from "./browser-tab";

/** The tab that may write, and the number of its last write. */
interface Writer {
  tab: number;
  count: number;
}

interface Layout extends DBSchema {
  saves: { key: string; value: string };
  /** It has no `writer` until the saves of local storage have been copied. */
  state: { key: "writer"; value: Writer };
}

type Database = IDBPDatabase<Layout>;
type Saves = IDBPObjectStore<Layout, ("saves" | "state")[], "saves", "readwrite">;

const journalKey = "tiltcade-unconfirmed";
const journalSchema = v.object({
  tab: v.number(),
  count: v.number(),
  changes: v.array(v.tuple([v.string(), v.nullable(v.string())])),
});
type Write = v.InferOutput<typeof journalSchema>;

/** The browser's database. Only the tab that plays writes to it: another's changes are dropped. */
export class BrowserDatabase implements TextStore {
  private readonly tab = Math.random();
  private count = 0;
  private connection: Promise<Database> | undefined;
  private claim: Promise<boolean> | undefined;
  private hasBegun = false;
  private unconfirmed: Write[] = [];

  async keys(): Promise<string[]> {
    return (await this.open()).getAllKeys("saves");
  }

  async read(prefix: string): Promise<[string, string][]> {
    const { store } = (await this.open()).transaction("saves");
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [key, texts[index] ?? ""]);
  }

  async write(changes: Change[]): Promise<void> {
    const write = { tab: this.tab, count: ++this.count, changes };
    this.unconfirmed.push(write);
    if (document.hidden) this.keepJournal();
    try {
      const database = await this.open();
      if (await this.claim) await commit(database, write);
    } finally {
      this.unconfirmed = this.unconfirmed.filter((other) => other !== write);
    }
  }

  /** A closing page's transactions are cut off, but local storage takes a write at once. The next start finishes them. */
  private readonly keepJournal = (): void => {
    const last = this.unconfirmed.at(-1);
    if (!last || !this.hasBegun) return;
    const changes = [...new Map(this.unconfirmed.flatMap((write) => write.changes))];
    try {
      localStorage.setItem(journalKey, JSON.stringify({ ...last, changes }));
    } catch {
      // It is too large, so the transaction is its only chance.
    }
  };

  private open(): Promise<Database> {
    return (this.connection ??= this.connect());
  }

  private async connect(): Promise<Database> {
    const [database, isOurs] = await Promise.all([
      openDB<Layout>("tiltcade", 1, {
        upgrade(fresh) {
          fresh.createObjectStore("saves");
          fresh.createObjectStore("state");
        },
        // Safari drops the connection of a page that has long been in the background.
        terminated: () => (this.connection = undefined),
      }),
      (this.claim ??= claimTab()),
    ]);
    if (isOurs && !this.hasBegun) {
      // A journal that does not fit must not stop every later start too.
      await takeUp(database, this.tab).finally(() => localStorage.removeItem(journalKey));
      await clearLocalStorage(database);
      this.hasBegun = true;
      addEventListener("pagehide", this.keepJournal);
      document.addEventListener("visibilitychange", this.keepJournal);
    }
    return database;
  }
}

const apply = (saves: Saves, changes: Change[]): Promise<unknown>[] =>
  changes.map(([key, text]) => (text === null ? saves.delete(key) : saves.put(text, key)));

/** A tab that was frozen may wake and write before it hears that another has taken over. */
async function commit(database: Database, { tab, count, changes }: Write): Promise<void> {
  const transaction = database.transaction(["saves", "state"], "readwrite");
  const state = transaction.objectStore("state");
  const write = async (): Promise<unknown> => {
    if ((await state.get("writer"))?.tab !== tab) return (isElsewhere.value = true);
    return Promise.all([
      ...apply(transaction.objectStore("saves"), changes),
      state.put({ tab, count }, "writer"),
    ]);
  };
  await Promise.all([write(), transaction.done]);
}

/** The saves of the versions that kept them in local storage. */
const releasedSaves = (): Change[] =>
  Object.keys(localStorage)
    .filter(partsOfKey)
    .map((key) => [key, localStorage.getItem(key)]);

/**
 * Makes this tab the writer, in one transaction with whatever local storage still owes the database.
 * Nothing there is taken twice, since a crash can bring back what was removed from it.
 */
async function takeUp(database: Database, tab: number): Promise<void> {
  const released = releasedSaves();
  const read = v.safeParse(
    v.pipe(v.string(), v.parseJson(), journalSchema),
    localStorage.getItem(journalKey),
  );
  const journal = read.success ? read.output : undefined;
  const durability = released.length > 0 || journal ? "strict" : "default";
  const transaction = database.transaction(["saves", "state"], "readwrite", { durability });
  const state = transaction.objectStore("state");
  const write = async (): Promise<unknown> => {
    const last = await state.get("writer");
    const isCutOff = last && journal?.tab === last.tab && journal.count > last.count;
    const owed = last ? (isCutOff ? journal.changes : []) : released;
    return Promise.all([
      ...apply(transaction.objectStore("saves"), owed),
      state.put({ tab, count: 0 }, "writer"),
    ]);
  };
  await Promise.all([write(), transaction.done]);
}

/** A released save goes only if the database gives back the very same text. */
async function clearLocalStorage(database: Database): Promise<void> {
  const released = releasedSaves();
  const copies = await Promise.all(released.map(([key]) => database.get("saves", key)));
  for (const [index, [key, text]] of released.entries())
    if (copies[index] === text) localStorage.removeItem(key);
}
