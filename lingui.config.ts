import { defineConfig } from "@lingui/cli";
import { extractor } from "@lingui/cli/api";
import { formatter } from "@lingui/format-po";
import { languageIds } from "./electron/languages";

export default defineConfig({
  sourceLocale: "en",
  locales: languageIds,
  fallbackLocales: { default: "en" },
  catalogs: [
    {
      path: "<rootDir>/assets/translations/{locale}/page",
      include: ["renderer", "assets/**/*.maze"],
      exclude: ["**/*.test.ts"],
    },
    {
      path: "<rootDir>/assets/translations/{locale}/desktop",
      include: ["electron"],
      exclude: ["**/*.test.ts"],
    },
  ],
  extractors: [
    extractor,
    {
      match: (path) => path.endsWith(".maze"),
      extract(path, text, onMessage) {
        const id = /^name: (.+)$/m.exec(text)?.[1];
        if (id) onMessage({ id, origin: [path, 1] });
      },
    },
  ],
  // A message's ID is its English text. Line numbers would make a catalogue stale at every edit.
  format: formatter({ origins: false, explicitIdAsDefault: true }),
  orderBy: "messageId",
});
