import { join } from "node:path";
import { BrowserWindow, Menu } from "electron";
import { logProblem } from "./log";
import { pageAddress } from "./protocol";
import { lastPlace, rememberPlace } from "./window-place";

const crashLoop = { count: 3, withinMs: 10_000 };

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
  reloadAfterCrash(window);
  window.webContents.on("context-menu", (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate([{ role: "cut" }, { role: "copy" }, { role: "paste" }]).popup();
  });
  void window.loadURL(pageAddress);
  return window;
}

/** The route survives a reload, and each game's route resumes from its save. */
function reloadAfterCrash(window: BrowserWindow): void {
  let crashTimes: number[] = [];
  window.webContents.on("render-process-gone", (_event, { reason }) => {
    logProblem("The page stopped:", reason);
    crashTimes = [...crashTimes.filter((time) => Date.now() - time < crashLoop.withinMs), Date.now()];
    // Reloading from inside this event can take the main process down with it.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      if (crashTimes.length < crashLoop.count) window.webContents.reload();
      else if (crashTimes.length === crashLoop.count) void window.loadURL(pageAddress);
    });
  });
}
