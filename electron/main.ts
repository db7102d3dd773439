import { join } from "node:path";
import { i18n, type Messages } from "@lingui/core";
import { app, type BrowserWindow, clipboard, Menu, powerMonitor } from "electron";
import type { FirstAnswers } from "./contract";
import { choosePath, saveAs } from "./dialogs";
import { readLevelFile, readUserFile } from "./files";
import { readFirstSaves } from "./first-saves";
import { openGateway, tellPage } from "./gateway";
import { keepAwake } from "./keep-awake";
import { languageAmong } from "./language-match";
import type { Language } from "./languages";
import { levelPathIn } from "./launch-arguments";
import { logProblem } from "./log";
import { installMenu } from "./menu";
import { registerScheme, servePage } from "./protocol";
import { hasGnomeLock } from "./rotation/gnome";
import { rotationOf, type WindowRotation } from "./rotation/window-rotation";
import { SaveFolder } from "./save-folder";
import { lockDown } from "./security";
import { SensorBridge } from "./sensors/bridge";
import { createWindow } from "./window";

const saves = new SaveFolder(join(app.getPath("userData"), "saves"));
let mainWindow: BrowserWindow | undefined;
let rotation: WindowRotation | undefined;
// The page collects this when it is ready, so a level that arrives during start-up is not lost.
let waitingLevel = levelPathIn(process.argv, process.cwd(), app.isPackaged);

function openLevel(path: string | undefined): void {
  waitingLevel = path ?? waitingLevel;
  if (!mainWindow) return;
  if (mainWindow.isMinimized()) mainWindow.restore();
  mainWindow.focus();
  tellPage(mainWindow, "fileWaiting", undefined);
}

const catalogues = import.meta.glob<Messages>("../assets/translations/*/desktop.po", {
  import: "messages",
  eager: true,
});

function start(firstSaves: Promise<FirstAnswers["saves"]>): void {
  const offered = {
    system: languageAmong(app.getPreferredSystemLanguages()),
    region: app.getSystemLocale(),
    forced: languageAmong([process.env.TILTCADE_LANGUAGE ?? ""]),
  };
  const speak = (locale: Language): void => {
    if (locale === i18n.locale) return;
    i18n.loadAndActivate({
      locale,
      messages: catalogues[`../assets/translations/${locale}/desktop.po`] ?? {},
    });
    installMenu({
      openLevel: () => void choosePath(window, "level").then(openLevel),
      navigate: (route) => tellPage(window, "navigate", route),
    });
  };
  lockDown();
  servePage(firstSaves.then((read) => ({ languages: offered, saves: read })));
  // Before the window exists, so that it is not laid out twice.
  speak(offered.forced ?? offered.system ?? "en");
  const window: BrowserWindow = (mainWindow = createWindow());

  const sensors = new SensorBridge((event) => tellPage(window, "sensor", event));
  rotation = rotationOf(window);

  openGateway(window, {
    readSaves: ({ owner }) => saves.read(owner),
    writeSaves: ({ writes }) => saves.write(writes),
    listOwners: () => saves.owners(),
    removeSaves: ({ owner }) => saves.remove(owner),
    takeOpenedFile() {
      const path = waitingLevel;
      waitingLevel = undefined;
      return path === undefined ? undefined : readLevelFile(path);
    },
    async chooseFile({ kind }) {
      const path = await choosePath(window, kind);
      return path === undefined ? undefined : readUserFile(path, kind);
    },
    saveFile: ({ kind, name, text }) => saveAs(window, kind, name, text),
    copyText: ({ text }) => clipboard.writeText(text),
    toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
    keepAwake: ({ on }) => keepAwake(on),
    holdRotation: ({ on }) => rotation?.hold(on),
    isRotationLockShared: hasGnomeLock,
    languages: () => offered,
    speak: ({ language }) => speak(language),
    sensorRole: () => sensors.role,
    isAngleReversed: () => app.commandLine.getSwitchValue("ozone-platform") === "wayland",
    watchSensor: ({ on }) => sensors.watch(on),
    sensorReport: () => sensors.report(),
  });

  // A page that reloads, crashes or closes cannot release these itself.
  const release = (): void => {
    keepAwake(false);
    rotation?.hold(false);
    sensors.watch(false);
  };
  window.webContents.on("did-navigate", release).on("render-process-gone", release);
  app.on("before-quit", release);
  powerMonitor.on("resume", () => sensors.wake());
}

if (app.requestSingleInstanceLock()) {
  process.on("uncaughtException", logProblem);
  registerScheme();
  // Otherwise Chromium denies WebGL, until the next start, to a page that has seen the GPU reset.
  app.disableDomainBlockingFor3DAPIs();
  // Spares Electron the building of its default menu.
  Menu.setApplicationMenu(null);
  app.on("second-instance", (_event, argv, folder) => openLevel(levelPathIn(argv, folder, app.isPackaged)));
  app.on("open-file", (event, path) => {
    event.preventDefault();
    openLevel(path);
  });
  app.on("window-all-closed", () => app.quit());
  app.once("will-quit", (event) => {
    event.preventDefault();
    rotation?.hold(false);
    void Promise.all([saves.settled(), rotation?.settled()]).then(() => app.exit());
  });
  const firstSaves = readFirstSaves(saves);
  void app.whenReady().then(() => start(firstSaves));
} else {
  app.quit();
}
