import { match } from "@formatjs/intl-localematcher";
import { type Language, languageIds } from "./languages";

/** A tag's language, script and region. The matcher throws on anything ill-formed, such as the locale "C". */
const plainTag = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?\b/i;

/** The supported language that best suits tags such as "de-AT" or "pt_BR.UTF-8", given in order of preference. */
export function languageAmong(tags: readonly string[]): Language | undefined {
  const wanted = tags.flatMap((tag) => plainTag.exec(tag.trim().replaceAll("_", "-"))?.[0] ?? []);
  // Browsers and Linux add "zh" after "zh-TW" by themselves, and alone it would mean Simplified Chinese.
  const chosen = wanted.filter(
    (tag, index) => !wanted.slice(0, index).some((own) => own.startsWith(`${tag}-`)),
  );
  const best = match(chosen, languageIds, "und");
  return languageIds.find((id) => id === best);
}
