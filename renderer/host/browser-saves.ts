import type { Handlers, SaveCopies, SaveWrite } from "../../electron/contract";

type SaveHandlers = Pick<Handlers, "readSaves" | "writeSaves" | "listOwners" | "removeSaves">;

/** Null removes the key. */
export type Change = [key: string, text: string | null];

export interface TextStore {
  keys(): Promise<string[]>;
  /** Everything whose key starts so. */
  read(prefix: string): Promise<[key: string, text: string][]>;
  /** Makes all of these changes, or none of them. */
  write(changes: Change[]): Promise<void>;
}

const keyOf = (name: string, copy: string): string => `tiltcade/${name}/${copy}`;

export function partsOfKey(key: string): { name: string; owner: string; copy: string } | undefined {
  const [, name, owner, copy] = /^tiltcade\/((\w+)\.[^/]*)\/(.*)$/.exec(key) ?? [];
  return name && owner && copy ? { name, owner, copy } : undefined;
}

/** Saves in a browser, under keys such as `tiltcade/p1.settings/main`. */
export function browserSaves(store: TextStore): SaveHandlers {
  /** What was read, and what has been set aside since. With this, a write begins at once, as it must on a closing page. */
  const known = new Map<string, string>();

  const asidesOf = ({ name, asides }: SaveWrite): [string, string][] =>
    asides.flatMap(({ copy, suffix }): [string, string][] => {
      const [key, old] = [`${keyOf(name, copy)}.${suffix}`, known.get(keyOf(name, copy))];
      return old === undefined || known.has(key) ? [] : [[key, old]];
    });

  return {
    async readSaves({ owner }) {
      const saves: Record<string, SaveCopies> = {};
      for (const [key, text] of await store.read(`tiltcade/${owner}.`)) {
        known.set(key, text);
        const { name, copy } = partsOfKey(key) ?? {};
        if (name && (copy === "main" || copy === "backup")) (saves[name] ??= {})[copy] = text;
      }
      return saves;
    },
    async writeSaves({ writes }) {
      const asides = writes.flatMap(asidesOf);
      const copies = writes.flatMap(({ name, text }) =>
        ["main", "backup"].map((copy): Change => [keyOf(name, copy), text]),
      );
      await store.write([...asides, ...copies]);
      for (const [key, text] of asides) known.set(key, text);
    },
    listOwners: async () => [...new Set((await store.keys()).flatMap((key) => partsOfKey(key)?.owner ?? []))],
    async removeSaves({ owner }) {
      const keys = (await store.keys()).filter((key) => partsOfKey(key)?.owner === owner);
      await store.write(keys.map((key) => [key, null]));
    },
  };
}
