import type { Bridge, Handlers, SaveCopies } from "../../electron/contract";
import { chooseFile, download, servedFile } from "./browser-files";

const keyOf = (name: string, copy: string): string => `tiltcade/${name}/${copy}`;

function keysOf(owner: string): string[] {
  return Object.keys(localStorage).filter((key) => key.split(/[/.]/, 2).join("/") === `tiltcade/${owner}`);
}

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

const handlers: Handlers = {
  readSaves({ owner }) {
    const saves: Record<string, SaveCopies> = {};
    for (const key of keysOf(owner)) {
      const [, name = "", copy] = key.split("/");
      if (copy === "main" || copy === "backup") (saves[name] ??= {})[copy] = localStorage.getItem(key);
    }
    return saves;
  },
  writeSave({ name, text }) {
    localStorage.setItem(keyOf(name, "main"), text);
    localStorage.setItem(keyOf(name, "backup"), text);
  },
  setSaveAside({ name, copy }) {
    const key = keyOf(name, copy);
    localStorage.setItem(`${key}.damaged-${Date.now()}`, localStorage.getItem(key) ?? "");
    localStorage.removeItem(key);
  },
  removeSaves: ({ owner }) => keysOf(owner).forEach((key) => localStorage.removeItem(key)),
  takeOpenedFile: servedFile,
  chooseFile: ({ kind }) => chooseFile(kind),
  saveFile: ({ name, text }) => download(name, text),
  copyText: ({ text }) => navigator.clipboard.writeText(text),
  toggleFullScreen: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  sensorRole: () => "none",
  watchSensor: () => {},
  sensorReport: () => navigator.userAgent,
  keepAwake({ on }) {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = on ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
  },
};

export const browserBridge: Bridge = {
  request: async (name, payload) => handlers[name](payload),
  on(name, listener) {
    const listening = new AbortController();
    let isStale = false;
    // A browser has no menu and no bridge, so this is its only event. It waits until the player comes back.
    if (name === "savesChanged") {
      addEventListener("storage", () => (isStale = true), { signal: listening.signal });
      addEventListener(
        "focus",
        () => {
          if (isStale) listener(undefined as never);
          isStale = false;
        },
        { signal: listening.signal },
      );
    }
    return () => listening.abort();
  },
};
