import * as v from "valibot";
import { SaveFolder } from "../../electron/save-folder";
import { SaveFile } from "../../renderer/engine/saves/save-file";

export const movesFormat = {
  name: "moves",
  label: "game",
  version: 1,
  schema: v.array(v.number()),
  empty: [],
};

/** Opens a save in a folder just as the app does, without the window in between. */
export async function openSave(path, overrides = {}) {
  const folder = new SaveFolder(path);
  const warnings = [];
  const handlers = {
    writeSave: ({ name, text }) => folder.write(name, text),
    setSaveAside: ({ name, copy }) => folder.setAside(name, copy),
    ...overrides,
  };
  const ports = {
    request: async (name, payload) => handlers[name](payload),
    warn: (text) => warnings.push(text),
  };
  return {
    file: new SaveFile("p1.moves", movesFormat, (await folder.read("p1"))["p1.moves"] ?? {}, ports),
    warnings,
  };
}
