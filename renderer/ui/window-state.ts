import { signal, type Signal } from "@preact/signals";
import { systemReducesMotion } from "../engine/players/settings";

export const isTallWindow = signal(false);
export const isPageVisible = signal(true);

export function followWindow(): void {
  followQuery("(orientation: portrait)", isTallWindow);
  followQuery("(prefers-reduced-motion: reduce)", systemReducesMotion);
  document.addEventListener("visibilitychange", () => (isPageVisible.value = !document.hidden));
}

function followQuery(text: string, matches: Signal<boolean>): void {
  const query = matchMedia(text);
  matches.value = query.matches;
  query.addEventListener("change", () => (matches.value = query.matches));
}
