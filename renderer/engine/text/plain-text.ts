/** Zero-width spaces, direction marks, soft hyphens and fillers, but not what joins or shapes a visible character. */
const strayInvisible = /(?!\p{Join_Control}|\p{Variation_Selector}|[\u{E0020}-\u{E007F}])\p{DI}/gu;
/** Invisible characters after ASCII or a space, where even a joiner or selector has no effect. */
const invisibleAfterAscii = /(?<=^|[\s\p{ASCII}])\p{DI}+/gu;

/** Keeps the joiners and selectors that emoji and scripts such as Persian need. */
export function withoutInvisibles(text: string): string {
  return text.replace(strayInvisible, "").replace(invisibleAfterAscii, "");
}

/** One line with single spaces, or "" if there is nothing to see. U+2800 is the blank Braille cell. */
export function tidyName(text: string): string {
  const spaced = text.replace(/(?!\uFEFF)[\s\p{Cc}\p{Cs}\u2800\uFFFD]/gu, " ");
  const name = withoutInvisibles(spaced).normalize().replace(/ +/g, " ").trim();
  return /[^ \p{M}\p{Cf}]/u.test(name) ? name : "";
}

/** Each letter together with its marks, and each emoji whole. */
export function graphemesOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Cuts a text to a length in UTF-16 units, without splitting a letter. */
export function shortened(text: string, length: number): string {
  return text.slice(0, new Intl.Segmenter().segment(text).containing(length)?.index);
}
