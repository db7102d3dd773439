import { loadFonts } from "../engine/text/language";

let firstScreen: Promise<unknown> | undefined;

/** Resolves once the first screen can be read and used. Pictures and games wait for this, so as not to delay it. */
export function firstScreenShown(): Promise<unknown> {
  return (firstScreen ??= loadFonts()
    .then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
    .then(() => performance.mark("first screen")));
}
