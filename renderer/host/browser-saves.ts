import type { Handlers, SaveCopies, SaveWrite } from "../../electron/contract";

type SaveHandlers = Pick<Handlers, "readSaves" | "writeSaves" | "listOwners" | "removeSaves">;

const keyOf = (name: string, copy: string): string => `tiltcade/${name}/${copy}`;

export function partsOfKey(key: string): { name: string; owner: string; copy: string } | undefined {
  const [, name, owner, copy] = /^tiltcade\/((\w+)\.[^/]*)\/(.*)$/.exec(key) ?? [];
  return name && owner && copy ? { name, owner, copy } : undefined;
}

/** Saves in a browser's storage. `storage` is asked for on use, since a browser may forbid it. */
export function browserSaves(storage: () => Storage): SaveHandlers {
  const entries = (): { key: string; name: string; owner: string; copy: string }[] =>
    Array.from({ length: storage().length }, (_, index) => storage().key(index) ?? "").flatMap((key) => {
      const parts = partsOfKey(key);
      return parts ? [{ key, ...parts }] : [];
    });

  return {
    readSaves({ owner: wanted }) {
      const saves: Record<string, SaveCopies> = {};
      for (const { key, name, owner, copy } of entries()) {
        if (owner === wanted && (copy === "main" || copy === "backup"))
          (saves[name] ??= {})[copy] = storage().getItem(key);
      }
      return saves;
    },
    writeSaves: ({ writes }) =>
      setAllOrNone(
        storage(),
        writes.flatMap((write) => changesFor(storage(), write)),
      ),
    listOwners: () => [...new Set(entries().map(({ owner }) => owner))],
    removeSaves({ owner: wanted }) {
      for (const { key, owner } of entries()) if (owner === wanted) storage().removeItem(key);
    },
  };
}

function changesFor(storage: Storage, { name, text, asides }: SaveWrite): [key: string, text: string][] {
  const kept = asides.flatMap(({ copy, suffix }): [string, string][] => {
    const [key, old] = [`${keyOf(name, copy)}.${suffix}`, storage.getItem(keyOf(name, copy))];
    return old === null || storage.getItem(key) !== null ? [] : [[key, old]];
  });
  return [...kept, [keyOf(name, "main"), text], [keyOf(name, "backup"), text]];
}

function setAllOrNone(storage: Storage, changes: [key: string, text: string][]): void {
  const undo: [string, string | null][] = [];
  try {
    for (const [key, text] of changes) {
      const old = storage.getItem(key);
      storage.setItem(key, text);
      undo.unshift([key, old]);
    }
  } catch (error) {
    // Backwards, each step returns to a size that has already fitted.
    for (const [key, old] of undo) {
      if (old === null) storage.removeItem(key);
      else storage.setItem(key, old);
    }
    throw error;
  }
}
