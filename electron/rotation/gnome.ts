import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";
import { writeFile } from "atomically";

async function gsettings(action: "get" | "set" | "writable", ...value: string[]): Promise<boolean> {
  const args = [action, "org.gnome.settings-daemon.peripherals.touchscreen", "orientation-lock", ...value];
  const { stdout } = await promisify(execFile)("gsettings", args, { timeout: 3000 });
  return stdout.trim() === "true";
}

export async function hasGnomeLock(): Promise<boolean> {
  const desktops = process.env.XDG_CURRENT_DESKTOP?.split(":") ?? [];
  return desktops.includes("GNOME") && gsettings("writable").catch(() => false);
}

/**
 * GNOME's lock outlives the app. The file `marker` exists while the lock is Tiltcade's doing, so that the next
 * start can undo it after a crash. A lock that the player set is left alone.
 */
export function gnomeRotation(marker: string): (isHeld: boolean) => Promise<void> {
  return async (isHeld) => {
    if (isHeld) {
      if (!(await hasGnomeLock()) || (await gsettings("get"))) return;
      await writeFile(marker, "");
      await gsettings("set", "true");
    } else if (existsSync(marker)) {
      await gsettings("set", "false");
      // gsettings succeeds even when the change was not stored.
      if (!(await gsettings("get"))) await rm(marker);
    }
  };
}
