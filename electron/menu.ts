import { i18n } from "@lingui/core";
import { app, Menu, type MenuItemConstructorOptions } from "electron";

interface MenuCommands {
  openLevel: () => void;
  navigate: (route: string) => void;
}

export function installMenu({ openLevel, navigate }: MenuCommands): void {
  const isMac = process.platform === "darwin";
  const only = (condition: boolean, item: MenuItemConstructorOptions): MenuItemConstructorOptions[] =>
    condition ? [item] : [];

  const about: MenuItemConstructorOptions = { role: "about", label: i18n.t("About Tiltcade") };
  app.setAboutPanelOptions({ applicationName: "Tiltcade", applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...only(isMac, {
        label: app.name,
        submenu: [
          about,
          { type: "separator" },
          { role: "hide", label: i18n.t("Hide Tiltcade") },
          { role: "quit", label: i18n.t("&Quit") },
        ],
      }),
      {
        label: i18n.t("&File"),
        submenu: [
          { id: "open-level", label: i18n.t("&Open Level…"), accelerator: "CmdOrCtrl+O", click: openLevel },
          { label: i18n.t("&Settings"), accelerator: "CmdOrCtrl+,", click: () => navigate("/settings") },
          { type: "separator" },
          isMac ? { role: "close", label: i18n.t("Close Window") } : { role: "quit", label: i18n.t("&Quit") },
        ],
      },
      {
        label: i18n.t("&Edit"),
        submenu: [
          { role: "undo", label: i18n.t("Undo") },
          { role: "redo", label: i18n.t("Redo") },
          { type: "separator" },
          { role: "cut", label: i18n.t("Cut") },
          { role: "copy", label: i18n.t("Copy") },
          { role: "paste", label: i18n.t("Paste") },
          { role: "selectAll", label: i18n.t("Select All") },
        ],
      },
      {
        label: i18n.t("&View"),
        submenu: [
          { label: i18n.t("&All Games"), accelerator: "CmdOrCtrl+L", click: () => navigate("/") },
          { role: "togglefullscreen", label: i18n.t("Full screen") },
          ...only(!app.isPackaged, { role: "toggleDevTools" }),
        ],
      },
      {
        role: "window",
        label: i18n.t("&Window"),
        submenu: [
          { role: "minimize", label: i18n.t("Minimise") },
          { role: "close", label: i18n.t("Close Window") },
        ],
      },
      { role: "help", label: i18n.t("&Help"), submenu: [about] },
    ]),
  );
}
