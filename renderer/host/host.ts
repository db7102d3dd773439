import type { Bridge } from "../../electron/contract";
import { browserBridge } from "./browser";

export type { SaveCopies } from "../../electron/contract";
export { fileKinds, type OpenedFile } from "../../electron/file-kinds";
export { noSensor, type SensorEvent } from "../../electron/sensors/sensor";
export { readPickedFile } from "./browser-files";

const desktopBridge = (globalThis as { tiltcade?: Bridge }).tiltcade;

/** All that the page needs from outside: the main process on the desktop, the browser otherwise. */
export const host: Bridge = desktopBridge ?? browserBridge;
