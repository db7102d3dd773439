import { contextBridge, ipcRenderer } from "electron";
import type { Bridge } from "./contract";

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(`tiltcade:${name}`, payload),
  on(name, listener) {
    // The event object is dropped, since it would hand ipcRenderer to the page.
    const relay = (_event: unknown, payload: Parameters<typeof listener>[0]): void => listener(payload);
    ipcRenderer.on(`tiltcade:${name}`, relay);
    return () => void ipcRenderer.off(`tiltcade:${name}`, relay);
  },
};

contextBridge.exposeInMainWorld("tiltcade", bridge);
