import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { productName } from "../package.json";

/** Electron's `appData`, worked out here because it is needed when Electron cannot run. */
function appDataFolder(): string {
  if (process.platform === "win32") return process.env.APPDATA ?? join(homedir(), "AppData/Roaming");
  if (process.platform === "darwin") return join(homedir(), "Library/Application Support");
  return process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
}

/** The desktop app's folder of saves, if it holds any. */
export function findDesktopSaves(): string | undefined {
  const folder = join(appDataFolder(), productName, "saves");
  return existsSync(folder) && readdirSync(folder).length > 0 ? folder : undefined;
}
