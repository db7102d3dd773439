import { join } from "node:path";
import { BrowserWindow, Menu } from "electron";
import { recoverFromCrashes, recoverFromHangs } from "./page-recovery";
import { pageAddress } from "./protocol";
import { lastPlace, rememberPlace } from "./window-place";

export function createWindow(): BrowserWindow {
  const place = lastPlace();
  const window = new BrowserWindow({
    ...(place?.bounds ?? { width: 1280, height: 800 }),
    // Passing false would disable the full-screen button on macOS.
    ...(place?.fullScreen && { fullscreen: true }),
    minWidth: 640,
    minHeight: 480,
    title: "Tiltcade",
    backgroundColor: "#14112b",
    autoHideMenuBar: true,
    webPreferences: {
      preload: join(__dirname, "preload.cjs"),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (place?.maximized) window.maximize();
  rememberPlace(window);
  recoverFromCrashes(window);
  recoverFromHangs(window);
  window.webContents.on("context-menu", (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate([{ role: "cut" }, { role: "copy" }, { role: "paste" }]).popup();
  });
  void window.loadURL(pageAddress);
  return window;
}
