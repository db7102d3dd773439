import { execSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Arch, type AfterPackContext } from "electron-builder";

/**
 * npm installs only this machine's build of koffi, while the Windows installer is for two processors.
 * So the locked version is installed again for each, in the folder that `win.extraResources` copies from.
 */
export function beforePack({ electronPlatformName, arch }: AfterPackContext): void {
  if (electronPlatformName !== "win32") return;
  const folder = `node_modules/.cache/koffi-${Arch[arch]}`;
  for (const file of ["package.json", "package-lock.json"]) cpSync(file, join(folder, file));
  execSync(`npm ci --omit=dev --omit=peer --ignore-scripts --no-audit --os=win32 --cpu=${Arch[arch]}`, {
    cwd: folder,
  });
}
