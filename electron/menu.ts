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

  app.setAboutPanelOptions({ applicationName: "Tiltcade", applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...only(isMac, { role: "appMenu" }),
      {
        label: i18n.t("&File"),
        submenu: [
          { id: "open-level", label: i18n.t("&Open Level…"), accelerator: "CmdOrCtrl+O", click: openLevel },
          { label: i18n.t("&Settings"), accelerator: "CmdOrCtrl+,", click: () => navigate("/settings") },
          { type: "separator" },
          { role: isMac ? "close" : "quit" },
        ],
      },
      { role: "editMenu" },
      {
        label: i18n.t("&View"),
        submenu: [
          { label: i18n.t("&All Games"), accelerator: "CmdOrCtrl+L", click: () => navigate("/") },
          { role: "togglefullscreen" },
          ...only(!app.isPackaged, { role: "toggleDevTools" }),
        ],
      },
      { role: "windowMenu" },
      { role: "help", submenu: [{ role: "about" }] },
    ]),
  );
}
