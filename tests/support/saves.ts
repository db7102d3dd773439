import * as v from "valibot";
import { SaveFolder } from "../../electron/save-folder";
import { SaveStore } from "../../renderer/engine/saves/store";
import { notices } from "../../renderer/engine/system/notices";
import { browserSaves } from "../../renderer/host/browser-saves";

export const movesFormat = { name: "moves", label: () => "game", schema: v.array(v.number()), empty: [] };

/** A host with nothing but saves. While `isFull` is set, every write fails. */
function hostOf(handlers) {
  const host = {
    isFull: false,
    async request(name, payload) {
      if (name === "writeSaves" && host.isFull) throw new Error("ENOSPC");
      return handlers[name](payload);
    },
    on: () => () => {},
  };
  return host;
}

/** The desktop's saves, without the window in between. */
export function folderHost(path) {
  const folder = new SaveFolder(path);
  return hostOf({
    readSaves: ({ owner }) => folder.read(owner),
    writeSaves: ({ writes }) => folder.write(writes),
    listOwners: () => folder.owners(),
    removeSaves: ({ owner }) => folder.remove(owner),
  });
}

/** A browser's saves, in a storage with room for so many characters. */
export function memoryHost(items = new Map(), room = Infinity) {
  return hostOf(
    browserSaves({
      keys: async () => [...items.keys()],
      read: async (prefix) => [...items].filter(([key]) => key.startsWith(prefix)),
      async write(changes) {
        if (room < Infinity && [...new Map([...items, ...changes]).values()].join("").length > room)
          throw new Error("Quota");
        for (const [key, text] of changes) {
          if (text === null) items.delete(key);
          else items.set(key, text);
        }
      },
    }),
  );
}

export const warnings = () => notices.value.map(({ text }) => text);

export async function openSave(host, format = movesFormat) {
  notices.value = [];
  const store = new SaveStore(host);
  const saves = await store.open("p1");
  const file = saves.file(format);
  const write = (data) => {
    file.set(data);
    return store.flush();
  };
  return { store, saves, file, write };
}
