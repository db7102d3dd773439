import { effect } from "@preact/signals";
import { savesInUse } from "../engine/saves/save";
import { wakeAudioOnPresses } from "../engine/sound/audio";
import { checkStorage, followInstallOffers, isElsewhere, keepOffline, update } from "../host/host";
import { firstScreenShown } from "../ui/loading";
import { route } from "../ui/router";

/** What a browser needs and the desktop app does not. */
export async function runAsWebApp(): Promise<void> {
  followInstallOffers();
  wakeAudioOnPresses();
  askToKeepSaves();
  effect(() => {
    if (update.value && isAtRest()) void updateOnceSaved();
  });
  // The download of all the games must not hold up the first screen.
  await firstScreenShown();
  // The development server has no worker to give.
  if (import.meta.env.PROD) await keepOffline(() => isElsewhere.value || location.reload());
}

/** At the first game, when there is something to keep. */
function askToKeepSaves(): void {
  let hasAsked = false;
  void checkStorage("persisted");
  route.subscribe((parts) => {
    if (hasAsked || !parts.includes("play")) return;
    hasAsked = true;
    void checkStorage("persist");
  });
}

/** On the launcher with nothing open, a reload interrupts nobody. */
function isAtRest(): boolean {
  return route.value.length === 0 && !isElsewhere.value && !document.querySelector("dialog[open]");
}

async function updateOnceSaved(): Promise<void> {
  if ((await savesInUse().store.flush()) && isAtRest()) update.value?.();
}
