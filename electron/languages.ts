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
