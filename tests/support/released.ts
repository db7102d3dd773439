import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Save } from "../../renderer/engine/saves/save";

// Written by the app itself. They are never edited: a new format version gets a new folder.
export const fixtures = readdirSync("tests/fixtures").filter((name) => name.startsWith("version-"));

/** Two players, who have played every game. */
export const household = "version-2-household";

/** A fixture's saves, as `[name, text]`. */
export function savesOf(fixture) {
  const folder = join("tests/fixtures", fixture, "saves");
  return readdirSync(folder).map((file) => [
    file.replace(".json", ""),
    readFileSync(join(folder, file), "utf8"),
  ]);
}

export const exportOf = (fixture) => readFileSync(join("tests/fixtures", fixture, "player.json"), "utf8");

/** A fixture as a browser stores it, with the same text in both copies of each save. */
export const storageOf = (fixture) =>
  new Map(
    savesOf(fixture).flatMap(([name, text]) =>
      ["main", "backup"].map((copy) => [`tiltcade/${name}/${copy}`, text]),
    ),
  );

const sources = import.meta.glob(["../../renderer/**/*.{ts,tsx}", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const modules = import.meta.glob(["../../renderer/**/*.{ts,tsx}", "!**/*.test.ts"]);
const declaration = /\bnew Save[<(]|: SaveFormat<.*> = \{/g;

/** Every format, by name. They are looked for in the source, so that a new one cannot be missed. */
export async function allFormats(games) {
  const formats = games.flatMap((game) => game.formats);
  for (const [path, source] of Object.entries(sources)) {
    const count = source.match(declaration)?.length;
    // An export is a file around saves, and not one itself.
    if (!count || path.endsWith("/player-file.ts")) continue;
    const found = Object.values(await modules[path]())
      .map((each) => (each instanceof Save ? each.format : each))
      .filter((each) => each?.schema && "empty" in each);
    if (found.length < count) throw new Error(`${path} has a save format that it does not export`);
    formats.push(...found);
  }
  return new Map(formats.map((format) => [format.name, format]));
}
