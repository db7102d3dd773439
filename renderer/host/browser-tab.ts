import { signal } from "@preact/signals";

const name = "tiltcade";
/** A reloaded page may ask before the last one has let go. */
const reloadMs = 1000;
/** A tab that the system has frozen cannot answer. */
const answerMs = 3000;

/** Whether another tab has the arcade, or has asked for it. This one must then show no game. */
export const isElsewhere = signal(false);

let letGo: (() => void) | undefined;

/** Resolves to whether it got the lock. It is held until `leaveTab`, or until the page goes. */
function lock(options: LockOptions): Promise<boolean> {
  // A page that is not secure has no locks, so there the newest tab plays.
  if (!isSecureContext) return Promise.resolve(true);
  return new Promise((resolve) => {
    navigator.locks
      .request(name, options, async (granted) => {
        resolve(granted !== null);
        if (granted) await new Promise<void>((release) => (letGo = release));
      })
      .catch(({ name: cause }: Error) => {
        // A browser that forbids storage refuses locks too, and then there is nothing to share.
        const isForbidden = cause === "SecurityError";
        isElsewhere.value = !isForbidden;
        resolve(isForbidden);
      });
  });
}

/** Resolves to whether this tab is the one that plays. */
export async function claimTab(): Promise<boolean> {
  const isOurs =
    (await lock({ ifAvailable: true })) || (await lock({ signal: AbortSignal.timeout(reloadMs) }));
  if (!isOurs) return false;
  const others = new BroadcastChannel(name);
  others.postMessage("leave");
  others.onmessage = () => (isElsewhere.value = true);
  return true;
}

/** For when this tab has stopped, and its last changes are saved. */
export function leaveTab(): void {
  letGo?.();
}

/** Has the other tab save and stop, and then starts afresh from what it saved. */
export async function takeOver(): Promise<void> {
  new BroadcastChannel(name).postMessage("leave");
  if (!(await lock({ signal: AbortSignal.timeout(answerMs) }))) await lock({ steal: true });
  location.reload();
}
