import { signal } from "@preact/signals";
import { clearPassingNotices } from "../engine/system/notices";
import { host } from "../host/host";

const partsOf = (hash: string): string[] => hash.split(/[#/]/).filter(Boolean);

/** `#/maze/play` is ["maze", "play"]. */
export const route = signal<string[]>([]);
let previous = "/";
let last = "/";

function readRoute(): void {
  const next = partsOf(location.hash);
  if (next.join() === route.peek().join()) return;
  last = `/${route.peek().join("/")}`;
  if (route.peek()[0] !== next[0]) previous = last;
  clearPassingNotices();
  route.value = next;
}

export function go(path: string): void {
  location.hash = path;
  readRoute();
}

/** Like `go`, but replaces the history entry, so that the browser's Back button does not land on the redirect. */
export function redirect(path: string): void {
  location.replace(`#${path}`);
  readRoute();
}

/** The last route in another part of the arcade, which is where the settings and a replay return to. */
export function cameFrom(): string {
  return previous;
}

export const lastRoute = (): string => last;

export function followRoute(): void {
  route.value = partsOf(location.hash);
  addEventListener("hashchange", readRoute);
  host.on("navigate", go);
}
