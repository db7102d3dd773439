import { Random } from "../../../engine/rules/random";
import { drawCode, fitsLock, type Lock } from "./lock";

/** A seed that holds a code without showing it. It hides the code from a glance, and is not encryption. */
const letters = "abcdefghjkmnpqrstuvwxyz";
const saltLength = 2;

const checkLetter = (text: string): string => new Random(`check:${text}`).pick(letters);

/** `saltSeed` is any text. It lets one code have many different seeds. */
export function sealCode(code: string, saltSeed: string): string {
  const salt = drawCode({ places: saltLength, symbols: letters }, new Random(saltSeed));
  const mask = new Random(`seal:${salt}`);
  const sealed = Array.from(code, (digit) =>
    letters.charAt((Number(digit) + mask.below(letters.length)) % letters.length),
  );
  return salt + sealed.join("") + checkLetter(salt + code);
}

/** Undefined for a seed that was mistyped. */
export function unsealCode(lock: Lock, seed: string): string | undefined {
  const salt = seed.slice(0, saltLength);
  const mask = new Random(`seal:${salt}`);
  const code = Array.from(seed.slice(saltLength, -1), (letter) =>
    letters.includes(letter)
      ? (letters.indexOf(letter) + letters.length - mask.below(letters.length)) % letters.length
      : "?",
  ).join("");
  const isWhole = seed.length === saltLength + lock.places + 1 && fitsLock(lock, code);
  return isWhole && seed.endsWith(checkLetter(salt + code)) ? code : undefined;
}
