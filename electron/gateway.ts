import { type BrowserWindow, ipcMain } from "electron";
import * as v from "valibot";
import { type Events, type Handlers, type RequestName, requestSchemas } from "./contract";
import { pageAddress } from "./protocol";

/** The one way in from the page: checks who asks, then validates what is asked. */
export function openGateway(window: BrowserWindow, handlers: Handlers): void {
  for (const name of Object.keys(requestSchemas) as RequestName[]) {
    ipcMain.handle(`tiltcade:${name}`, ({ senderFrame }, payload: unknown) => {
      if (senderFrame !== window.webContents.mainFrame || !senderFrame.url.startsWith(pageAddress)) {
        throw new Error("Unknown sender");
      }
      const handle = handlers[name] as (payload: unknown) => unknown;
      return handle(v.parse(requestSchemas[name], payload));
    });
  }
}

export function tellPage<Name extends keyof Events>(
  window: BrowserWindow,
  name: Name,
  payload: Events[Name],
): void {
  if (!window.isDestroyed()) window.webContents.send(`tiltcade:${name}`, payload);
}
