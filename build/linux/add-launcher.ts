import { chmodSync, copyFileSync, existsSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Arch, getArchSuffix } from "electron-builder";

/**
 * Puts launcher.sh in the binary's place. The usual hook, afterPack, is too early: the fuses are set
 * after it, on whatever then has the binary's name.
 */
export function artifactBuildStarted({ file, arch }: { file: string; arch: Arch }): void {
  if (!/\.(deb|AppImage|tar\.gz)$/.test(file)) return;
  const folder = join(dirname(file), `linux${getArchSuffix(arch)}-unpacked`);
  const [launcher, binary] = [join(folder, "tiltcade"), join(folder, "tiltcade-bin")];
  // All three packages are made from this one folder.
  if (existsSync(binary)) return;
  renameSync(launcher, binary);
  copyFileSync("build/linux/launcher.sh", launcher);
  chmodSync(launcher, 0o755);
}
