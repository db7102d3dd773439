import { app, session } from "electron";
import { pageAddress } from "./protocol";

/** No network, no navigation, no new windows, and no permission but the tilt sensor's. */
export function lockDown(): void {
  const { defaultSession } = session;
  const isGranted = (permission: string): boolean => permission === "sensors";
  defaultSession.setPermissionRequestHandler((_page, permission, answer) => answer(isGranted(permission)));
  defaultSession.setPermissionCheckHandler((_page, permission) => isGranted(permission));

  // With any language listed, the spell checker downloads its dictionary.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);

  const ownHost = new URL(pageAddress).host;
  const isDevelopment = pageAddress.startsWith("http");
  defaultSession.webRequest.onBeforeRequest(
    { urls: ["http://*/*", "https://*/*", "ws://*/*", "wss://*/*"] },
    ({ url }, answer) => answer({ cancel: !(isDevelopment && new URL(url).host === ownHost) }),
  );

  app.on("web-contents-created", (_event, page) => {
    page.setWindowOpenHandler(() => ({ action: "deny" }));
    page.on("will-navigate", (event, url) => {
      if (!url.startsWith(pageAddress)) event.preventDefault();
    });
  });
}
