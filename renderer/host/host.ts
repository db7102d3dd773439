import type { Bridge } from "../../electron/contract";
import { browserBridge } from "./browser";
import { withFirstAnswers } from "./first-answers";

export type { Reply, SaveCopies, SaveWrite } from "../../electron/contract";
export { type FileKind, fileKinds, type FileProblem, type OpenedFile } from "../../electron/file-kinds";
export {
  noSensor,
  type SensorEvent,
  type SensorSource,
  type SensorTrouble,
} from "../../electron/sensors/sensor";
export { type Language, languageIds, languages } from "../../electron/languages";
export { checkStorage, followInstallOffers, install, keepOffline, mayLoseSaves, update } from "./browser-app";
export { readPickedFile } from "./browser-files";
export { isElsewhere, leaveTab, takeOver } from "./browser-tab";

export type Host = Bridge;

const desktopBridge = (globalThis as { tiltcade?: Bridge }).tiltcade;

export const isDesktop = desktopBridge !== undefined;

/** All that the page needs from outside: the main process on the desktop, the browser otherwise. */
export const host: Host = desktopBridge ? withFirstAnswers(desktopBridge) : browserBridge;
