import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import PO from "pofile";
import type { Language } from "../electron/languages";
import { range } from "../renderer/engine/rules/lists";

const source = (name: string, subset: string, weight = 400): string =>
  `node_modules/@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff2`;

type Companions = Partial<Record<Language, string>>;

const latinExtra = (name: string, weight?: number): Companions => ({
  pl: source(name, "latin-ext", weight),
  fr: source(name, "latin-ext", weight),
});
const body = (weight: number): Companions => ({
  ...latinExtra("atkinson-hyperlegible-next", weight),
  uk: source("nunito-sans", "cyrillic", weight),
  ja: source("kosugi-maru", "japanese"),
  "zh-CN": source("noto-sans-sc", "chinese-simplified", weight),
});

export interface Typeface {
  family: string;
  weight: number;
  base: string;
  /** For each language, the font that supplies the letters missing from the base font. */
  companions: Companions;
}

/** The base fonts must match those that base.css loads. */
export const typefaces: Typeface[] = [
  ...[400, 700].map((weight) => ({
    family: "Atkinson",
    weight,
    base: source("atkinson-hyperlegible-next", "latin", weight),
    companions: body(weight),
  })),
  {
    family: "Audiowide",
    weight: 400,
    base: source("audiowide", "latin"),
    companions: {
      ...latinExtra("audiowide"),
      uk: source("russo-one", "cyrillic"),
      ja: source("rocknroll-one", "japanese"),
      "zh-CN": source("zcool-qingke-huangyou", "chinese-simplified"),
    },
  },
  {
    family: "Patrick Hand",
    weight: 400,
    base: source("patrick-hand", "latin"),
    companions: {
      ...latinExtra("patrick-hand"),
      uk: source("pangolin", "cyrillic"),
      ja: source("yusei-magic", "japanese"),
      "zh-CN": source("zcool-kuaile", "chinese-simplified"),
    },
  },
  {
    family: "Press Start",
    weight: 400,
    base: source("press-start-2p", "latin"),
    companions: {
      ...latinExtra("press-start-2p"),
      uk: source("press-start-2p", "cyrillic"),
      ja: source("dotgothic16", "japanese"),
      "zh-CN": source("fusion-pixel-12px-proportional-sc", "latin"),
    },
  },
];

/** Fonts for the few characters that a companion font lacks too. */
export const fallbackFonts = [
  source("noto-sans-sc", "chinese-simplified"),
  source("nunito-sans", "latin"),
  source("nunito-sans", "cyrillic"),
  source("kosugi-maru", "japanese"),
];

export const charactersIn = (file: string): Set<number> =>
  new Set((create(readFileSync(file)) as Font).characterSet);

/** Every character of a language's page: its catalogue, and what `Intl` writes for dates, lists and numbers. */
export function charactersOf(language: Language): string[] {
  const messages = PO.parse(readFileSync(`assets/translations/${language}/page.po`, "utf8")).items.flatMap(
    ({ msgstr }) => msgstr,
  );
  const dates = range(12).flatMap((month) =>
    (
      [
        { dateStyle: "full" },
        { month: "long", weekday: "short" },
        { month: "long", year: "numeric" },
      ] as const
    ).map((options) => new Date(2024, month, month + 1).toLocaleDateString(language, options)),
  );
  const lists = (["conjunction", "disjunction", "unit"] as const).map((type) =>
    new Intl.ListFormat(language, { type }).format("123"),
  );
  const text = [...messages, ...dates, ...lists, (12345.6).toLocaleString(language)].join("");
  return [...new Set(text + text.toUpperCase())].filter((character) => /\S/.test(character)).sort();
}
