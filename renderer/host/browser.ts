import type { Bridge, Events, Handlers } from "../../electron/contract";
import { chooseFile, download, servedFile } from "./browser-files";
import { browserSaves, partsOfKey } from "./browser-saves";

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

const handlers: Handlers = {
  ...browserSaves(() => localStorage),
  takeOpenedFile: servedFile,
  chooseFile: ({ kind }) => chooseFile(kind),
  saveFile: ({ name, text }) => download(name, text),
  copyText: ({ text }) => navigator.clipboard.writeText(text),
  toggleFullScreen: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  languages: () => ({ system: navigator.languages, region: navigator.language }),
  speak: () => {},
  holdRotation: () => {},
  isRotationLockShared: () => false,
  sensorRole: () => "none",
  isAngleReversed: () => false,
  watchSensor: () => {},
  sensorReport: () => navigator.userAgent,
  keepAwake({ on }) {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = on ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
  },
};

function onSaveChanged(listener: (change: Events["saveChanged"]) => void): () => void {
  const relay = ({ key, newValue: text }: StorageEvent): void => {
    const parts = partsOfKey(key ?? "");
    if (parts?.copy === "main" && text !== null) listener({ name: parts.name, text });
  };
  addEventListener("storage", relay);
  return () => removeEventListener("storage", relay);
}

/** A browser has no menu and no bridge, so it has one event only. */
const events: { [Name in keyof Events]?: (listener: (payload: Events[Name]) => void) => () => void } = {
  saveChanged: onSaveChanged,
};

export const browserBridge: Bridge = {
  request: async (name, payload) => handlers[name](payload),
  on: (name, listener) => events[name]?.(listener) ?? (() => {}),
};
