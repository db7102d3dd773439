import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";
import { languageIds, languages } from "../electron/languages";
import { charactersIn, charactersOf, fallbackFonts, type Typeface, typefaces } from "./typefaces";

export const companionFolder = "assets/fonts";

const known = new Map<string, Set<number>>();

function has(file: string, character: string): boolean {
  known.set(file, known.get(file) ?? charactersIn(file));
  return known.get(file)?.has(character.codePointAt(0) ?? 0) ?? false;
}

/** The page reads the family and the weight from the file's name. */
async function cutDown(
  name: string,
  { family, weight, base }: Typeface,
  sources: string[],
  characters: string[],
): Promise<void> {
  let lacking = characters.filter((character) => !has(base, character));
  for (const [index, file] of sources.entries()) {
    const found = lacking.filter((character) => has(file, character));
    if (found.length === 0) continue;
    const font = await subsetFont(await readFile(file), found.join(""), { targetFormat: "woff2" });
    await writeFile(`${companionFolder}/${name}.${family.replace(" ", "_")}.${weight}.${index}.woff2`, font);
    lacking = lacking.filter((character) => !found.includes(character));
  }
}

/** Writes a font of just the letters that each typeface lacks in each language. Does nothing if those have not changed. */
export async function cutCompanionFonts(): Promise<void> {
  const needs = languageIds.map((language) => [language, charactersOf(language)] as const);
  const stamp = `${companionFolder}/${createHash("sha1")
    .update(JSON.stringify([needs, typefaces, fallbackFonts, languages]))
    .digest("hex")}`;
  if (existsSync(stamp)) return;
  await rm(companionFolder, { recursive: true, force: true });
  await mkdir(companionFolder, { recursive: true });
  for (const typeface of typefaces) {
    for (const [language, characters] of needs)
      await cutDown(
        language,
        typeface,
        [typeface.companions[language] ?? [], fallbackFonts].flat(),
        characters,
      );
    // The language menu shows each language's own name, in bold.
    if (typeface.weight === 700)
      await cutDown("names", typeface, fallbackFonts, [...new Set(Object.values(languages).join(""))]);
  }
  await writeFile(stamp, "");
}
