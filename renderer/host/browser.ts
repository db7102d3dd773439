import type { Bridge, Handlers } from "../../electron/contract";
import { BrowserDatabase } from "./browser-database";
import { chooseFile, download, servedFile } from "./browser-files";
import { browserSaves } from "./browser-saves";
import { holdRotation, keepAwake } from "./browser-screen";

const handlers: Handlers = {
  ...browserSaves(new BrowserDatabase()),
  takeOpenedFile: servedFile,
  chooseFile: ({ kind }) => chooseFile(kind),
  saveFile: ({ name, text }) => download(name, text),
  copyText: ({ text }) => navigator.clipboard.writeText(text),
  toggleFullScreen: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  // The matcher is large, and the desktop app's page has no use for it.
  languages: async () => ({
    system: (await import("../../electron/language-match")).languageAmong(navigator.languages),
    region: navigator.language,
  }),
  speak: () => {},
  holdRotation: ({ on }) => holdRotation(on),
  isRotationLockShared: () => false,
  sensorRole: () => "none",
  isAngleReversed: () => false,
  watchSensor: () => {},
  sensorReport: () => navigator.userAgent,
  keepAwake: ({ on }) => keepAwake(on),
};

export const browserBridge: Bridge = {
  request: async (name, payload) => handlers[name](payload),
  // A browser has no menu and no bridge, and so no events.
  on: () => () => {},
};
