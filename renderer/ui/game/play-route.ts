import { batch } from "@preact/signals";
import type { Purpose } from "../../engine/attempts/purpose";
import { clearPassingNotices } from "../../engine/system/notices";
import { askForTilt } from "../../input/tilt/permission";
import { go, route } from "../router";
import { rememberInTab } from "../tab-memory";
import { type GameFacts, pathOf } from "./contract";

/** What follows `/play` in the route of an attempt. */
export function routeNameOf(purpose: Purpose): string | undefined {
  if (purpose.kind === "daily") return purpose.key ? `${purpose.date}-${purpose.key}` : purpose.date;
  return purpose.kind === "practice" ? "practice" : undefined;
}

export function playRoute(game: GameFacts, name: string | undefined): string {
  return name === undefined ? `${pathOf(game)}/play` : `${pathOf(game)}/play/${name}`;
}

/** Several attempts share a route, so the tab remembers which one it shows there. */
export function showAttempt(game: GameFacts, attemptId: string, purpose: Purpose): void {
  const path = playRoute(game, routeNameOf(purpose));
  batch(() => {
    rememberInTab(path, attemptId);
    clearPassingNotices();
    go(path);
  });
}

let requests = 0;

/** For a start that takes time. The returned function says whether the player has since gone elsewhere or asked for another. */
export function beginRequest(): () => boolean {
  // Every game starts here, while the tap on Play still lasts.
  askForTilt();
  const [request, askedOn] = [++requests, route.peek()];
  return () => request === requests && askedOn === route.peek();
}
