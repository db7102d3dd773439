import { i18n, type Messages } from "@lingui/core";
import { signal } from "@preact/signals";
import { type Language, languageIds, type Reply } from "../../host/host";
import { shortText } from "../saves/format";
import { Save } from "../saves/save";

const catalogues = import.meta.glob<Messages>("../../../assets/translations/*/page.po", {
  import: "messages",
});
const companions = import.meta.glob<string>("../../../assets/fonts/*.woff2", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The first player is given "system". A player of the first release has no such save, and so keeps English. */
export const languageChoice = new Save<string>("player", {
  name: "language",
  label: () => i18n.t("Language"),
  schema: shortText,
  empty: "en",
});

/** Undefined until the first catalogue has loaded. */
export const shownLanguage = signal<Language | undefined>(undefined);

/** The locale whose customs the system follows, whatever language is shown. */
export const systemRegion = signal("en-GB");

export function languageFor(choice: string, { system, forced }: Reply<"languages">): Language {
  return forced ?? (choice === "system" ? system : languageIds.find((id) => id === choice)) ?? "en";
}

/** Adds a language's letters to each typeface. Returns the function that takes them away again. */
export function addCompanions(name: Language | "names"): () => void {
  const faces = Object.entries(companions).flatMap(([path, url]) => {
    const [owner, family = "", weight] = path.replace(/.*\//, "").split(".");
    return owner === name
      ? new FontFace(family.replace("_", " "), `url("${url}")`, { weight, display: "swap" })
      : [];
  });
  for (const face of faces) document.fonts.add(face);
  return () => faces.forEach((face) => document.fonts.delete(face));
}

/** A canvas does not wait for a typeface, so anything that paints text waits for this. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled([...document.fonts].map((font) => font.load()));

/** Enough for a disk or a cache. Over a slow link, the system's letters stand in until the typefaces have come. */
const fontPatienceMs = 150;

let wanted: Language | undefined;
let removeCompanions: (() => void) | undefined;

/** Loads one language's catalogue and fonts, and no other's. */
export async function speak(language: Language): Promise<void> {
  if (language === wanted) return;
  wanted = language;
  const messages = (await catalogues[`../../../assets/translations/${language}/page.po`]?.()) ?? {};
  const remove = addCompanions(language);
  await Promise.race([loadFonts(), new Promise((resolve) => setTimeout(resolve, fontPatienceMs))]);
  if (language !== wanted) return remove();
  removeCompanions?.();
  removeCompanions = remove;
  i18n.loadAndActivate({ locale: language, messages });
  shownLanguage.value = document.documentElement.lang = language;
}
