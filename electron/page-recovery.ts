import { i18n } from "@lingui/core";
import { app, type BrowserWindow, dialog } from "electron";
import { logProblem } from "./log";
import { pageAddress } from "./protocol";

const crashLoop = { count: 3, withinMs: 60_000 };

/** The route survives a reload, and each game's route resumes from its save. */
export function recoverFromCrashes(window: BrowserWindow): void {
  let crashTimes: number[] = [];

  async function recover(): Promise<void> {
    if (window.isDestroyed()) return;
    if (crashTimes.length < crashLoop.count) return window.webContents.reload();
    if (crashTimes.length > crashLoop.count) {
      if (!(await wantsAnotherTry(window))) return app.quit();
      crashTimes = [];
    }
    // The screen itself may be what crashes, so this goes to the launcher.
    await window.loadURL(pageAddress);
  }

  window.webContents.on("render-process-gone", (_event, { reason }) => {
    logProblem("The page stopped:", reason);
    const nowMs = performance.now();
    crashTimes = [...crashTimes.filter((time) => nowMs - time < crashLoop.withinMs), nowMs];
    // Reloading from inside this event can take the main process down with it.
    setImmediate(() => void recover().catch(logProblem));
  });
}

async function wantsAnotherTry(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: "error",
    message: i18n.t("Tiltcade keeps stopping"),
    detail: i18n.t("Your saved games are kept. Closing other programs may help."),
    buttons: [i18n.t("Try again"), i18n.t("Quit")],
    cancelId: 1,
  });
  return response === 0;
}

/** Offers to end a page that hangs. It is then reloaded, as after a crash. */
export function recoverFromHangs(window: BrowserWindow): void {
  let question: AbortController | undefined;

  async function offerReload(): Promise<void> {
    if (question) return;
    question = new AbortController();
    const { response } = await dialog.showMessageBox(window, {
      type: "warning",
      message: i18n.t("Tiltcade is not responding"),
      detail: i18n.t("Reloading goes back to the last save."),
      buttons: [i18n.t("Wait"), i18n.t("Reload")],
      cancelId: 0,
      signal: question.signal,
    });
    question = undefined;
    if (response === 1 && !window.isDestroyed()) window.webContents.forcefullyCrashRenderer();
  }

  const withdraw = (): void => question?.abort();
  window.webContents
    .on("unresponsive", () => void offerReload())
    .on("responsive", withdraw)
    .on("render-process-gone", withdraw);
}
