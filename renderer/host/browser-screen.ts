/** Safari has no lock, and others grant it only to an installed or full-screen page. */
type Lockable = ScreenOrientation & { lock?(type: OrientationType): Promise<void> };

export function holdRotation(on: boolean): void {
  const orientation = screen.orientation as Lockable | undefined;
  if (!orientation?.lock) return;
  if (on) orientation.lock(orientation.type).catch(() => {});
  else orientation.unlock();
}

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

function takeWakeLock(): void {
  void wakeLock?.then((lock) => lock?.release());
  wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
}

export function keepAwake(on: boolean): void {
  if (on) {
    takeWakeLock();
    // A page loses the lock whenever it is hidden.
    document.addEventListener("visibilitychange", takeWakeLock);
  } else {
    document.removeEventListener("visibilitychange", takeWakeLock);
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
