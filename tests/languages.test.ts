import { readdirSync, readFileSync } from "node:fs";
import { i18n, setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { parse } from "@messageformat/parser";
import PO from "pofile";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { companionFolder, cutCompanionFonts } from "../build/companion-fonts";
import { charactersIn, charactersOf, typefaces } from "../build/typefaces";
import { languageAmong } from "../electron/language-match";
import { languageIds } from "../electron/languages";
import { addPlayer, loadSaves } from "../renderer/engine/players/players";
import { settings } from "../renderer/engine/players/settings";
import { savesInUse } from "../renderer/engine/saves/save";
import { languageChoice, languageFor } from "../renderer/engine/text/language";
import { listOf } from "../renderer/engine/text/words";
import { keyLabel } from "../renderer/input/labels";
import { memoryHost } from "./support/saves";

const catalogueOf = (language) =>
  new Map(
    ["page", "desktop"].flatMap((part) =>
      PO.parse(readFileSync(`assets/translations/${language}/${part}.po`, "utf8")).items.map(
        ({ msgid, msgstr }) => [msgid, msgstr[0]],
      ),
    ),
  );
const partsOf = (tokens) =>
  tokens.flatMap((token) =>
    token.arg ? [token, ...(token.cases ?? []).flatMap((each) => partsOf(each.tokens))] : [],
  );
const placeholdersOf = (text) =>
  [
    ...new Set(
      partsOf(parse(text)).flatMap(({ arg, type, cases }) => [
        arg,
        ...(type === "select" ? cases.map(({ key }) => `${arg} ${key}`) : []),
      ]),
    ),
  ]
    .sort((a, b) => a.localeCompare(b))
    .join();

beforeAll(cutCompanionFonts);

test.each(languageIds)("%s has every message, with the placeholders of its source", (language) => {
  const own = catalogueOf(language);
  const faulty = [...catalogueOf("en")].filter(
    ([id, source]) => !own.get(id) || placeholdersOf(own.get(id)) !== placeholdersOf(source),
  );
  expect(faulty.map(([id]) => id)).toEqual([]);
});

test.each([
  ["pl", ["1 ruch", "2 ruchy", "5 ruchów", "21 ruchów"]],
  ["uk", ["1 хід", "2 ходи", "5 ходів", "21 хід"]],
])("%s has its three forms in every plural", (locale, moves) => {
  const catalogue = catalogueOf(locale);
  const lacksAForm = ({ type, cases }) =>
    type === "plural" && !["one", "few", "many"].every((form) => cases.some(({ key }) => key === form));
  expect([...catalogue.values()].filter((text) => partsOf(parse(text)).some(lacksAForm))).toEqual([]);
  const own = setupI18n({
    locale,
    messages: {
      [locale]: { moves: compileMessage(catalogue.get("{count, plural, one {# move} other {# moves}}")) },
    },
  });
  expect([1, 2, 5, 21].map((count) => own.t("moves", { count }))).toEqual(moves);
});

test.each(languageIds)("every character of %s has a glyph in every typeface", (language) => {
  const characters = charactersOf(language);
  for (const { family, weight, base } of typefaces) {
    const own = readdirSync(companionFolder).filter((file) =>
      file.startsWith(`${language}.${family.replace(" ", "_")}.${weight}.`),
    );
    const fonts = [base, ...own.map((file) => `${companionFolder}/${file}`)].map(charactersIn);
    expect(
      characters.filter((character) => !fonts.some((font) => font.has(character.codePointAt(0)))),
      family,
    ).toEqual([]);
  }
});

test.each([
  ["system", { system: ["sv", "de-AT"] }, "de"],
  ["system", { system: ["pt-PT"] }, "pt-BR"],
  ["system", { system: ["sv"] }, "en"],
  ["system", { system: ["zh-TW", "en-US"] }, "en"],
  ["system", { system: ["zh-TW", "zh", "en-US", "en"] }, "en"],
  ["system", { system: ["zh", "zh-TW", "en"] }, "zh-CN"],
  ["system", { system: ["de-CH", "de", "en"] }, "de"],
  ["system", { system: ["zh-Hant-HK", "ja"] }, "ja"],
  ["system", { system: ["zh-SG", "en-US"] }, "zh-CN"],
  ["system", { system: ["C", "", "sv-a", "de_DE@euro"] }, "de"],
  ["en", { system: ["de"] }, "en"],
  ["fr", { system: ["de"], forced: "de-AT" }, "de"],
  ["fr", { system: ["de"], forced: "ja_JP.UTF-8" }, "ja"],
  ["fr", { system: ["de"], forced: "klingon" }, "fr"],
])("the choice %s with %j gives %s", (choice, { system, forced = "" }, language) => {
  expect(languageFor(choice, { system: languageAmong(system), forced: languageAmong([forced]) })).toBe(
    language,
  );
});

test("the first player follows the system, a later one whoever adds them, and an old export keeps English", async () => {
  await loadSaves(memoryHost());
  expect(languageChoice.value).toBe("system");
  await addPlayer("Robin", [[settings.format, settings.value]]);
  expect(savesInUse().player.file(languageChoice.format).value).toBe("en");
  languageChoice.set("ja");
  await addPlayer("Sam");
  expect(languageChoice.value).toBe("ja");
});

test.each(languageIds)("a list of numbers in %s keeps them apart", (locale) => {
  i18n.loadAndActivate({ locale, messages: {} });
  onTestFinished(() => i18n.activate("en"));
  expect(listOf(["12", "34", "56"])).toMatch(/^12(, |、)34\D+56$/);
});

test("a key is named as it is printed, and not by its code", () => {
  const codes =
    "ShiftLeft ShiftRight NumpadAdd NumpadSubtract NumpadEnter Numpad4 BracketLeft Backquote PageUp CapsLock F10";
  expect(codes.split(" ").map(keyLabel).join()).toBe(
    "Left Shift,Right Shift,Num +,Num -,Num Enter,Num 4,[,`,Page Up,Caps Lock,F10",
  );
});
