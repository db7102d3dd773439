/** Each language's name is written in that language. */
export const languages = {
  en: "English",
  de: "Deutsch",
  nl: "Nederlands",
  fr: "Français",
  es: "Español",
  "pt-BR": "Português (Brasil)",
  pl: "Polski",
  uk: "Українська",
  ja: "日本語",
  "zh-CN": "简体中文",
};

export type Language = keyof typeof languages;
export const languageIds = Object.keys(languages) as Language[];

/** The first supported language among tags such as "de-AT" or "pt_BR.UTF-8". */
export function languageAmong(tags: readonly string[]): Language | undefined {
  const baseOf = (tag: string): string | undefined => tag.trim().toLowerCase().split(/[-_.]/)[0];
  return tags.flatMap((tag) => languageIds.find((id) => baseOf(id) === baseOf(tag)) ?? [])[0];
}
