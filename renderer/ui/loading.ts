let fonts: Promise<unknown> | undefined;
let firstScreen: Promise<unknown> | undefined;

/** A canvas does not wait for a typeface, so anything that paints text waits for this. */
export function loadFonts(): Promise<unknown> {
  return (fonts ??= Promise.allSettled([...document.fonts].map((font) => font.load())));
}

/** Resolves once the first screen can be read and used. Pictures and games wait for this, so as not to delay it. */
export function firstScreenShown(): Promise<unknown> {
  return (firstScreen ??= loadFonts()
    .then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
    .then(() => performance.mark("first screen")));
}
