import { signal } from "@preact/signals";

/** A newer version, all of it downloaded. Calling this puts it in place of the running one. */
export const update = signal<(() => void) | undefined>(undefined);
/** Opens the browser's own question, where it offers one. */
export const install = signal<(() => void) | undefined>(undefined);
export const mayLoseSaves = signal(false);

/** Has the whole arcade kept for use offline. `onReplaced` hears that this page's version has gone from there. */
export async function keepOffline(onReplaced: () => void): Promise<void> {
  // Only a secure page has a service worker.
  if (!isSecureContext) return;
  const { serviceWorker } = navigator;
  let { controller } = serviceWorker;
  serviceWorker.addEventListener("controllerchange", () => {
    if (controller) onReplaced();
    ({ controller } = serviceWorker);
  });
  // Offline, or in a private window, these fail and the arcade goes on as it is.
  serviceWorker.register("sw.js").catch(() => {});
  const registration = await serviceWorker.ready;
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });

  const lookForUpdate = (): void => {
    const { installing, waiting } = registration;
    installing?.addEventListener("statechange", lookForUpdate);
    update.value = waiting ? () => waiting.postMessage({ type: "SKIP_WAITING" }) : undefined;
  };
  registration.addEventListener("updatefound", lookForUpdate);
  lookForUpdate();
}

export function followInstallOffers(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // Chromium's own banner would come up in the middle of a game.
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
  addEventListener("appinstalled", () => void checkStorage("persist"));
}

/** With "persist" it also asks the browser to keep the saves, which Firefox puts to the player. */
export async function checkStorage(how: "persist" | "persisted"): Promise<void> {
  mayLoseSaves.value = !(isSecureContext && (await navigator.storage?.[how]().catch(() => false)));
}
