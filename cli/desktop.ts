import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const downloadLimitMs = 180_000;

export function hasDisplay(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Asks in a child process, because the electron package downloads on first use and fails noisily. */
export function findElectron(appFolder: string): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ["-p", "require('electron')"], {
    cwd: appFolder,
    encoding: "utf8",
    timeout: downloadLimitMs,
  });
  const binary = stdout.trim().split("\n").at(-1) ?? "";
  return status === 0 && existsSync(binary) ? binary : undefined;
}

export function findDesktop(appFolder: string): { binary: string } | { problem: string } {
  if (!hasDisplay()) return { problem: "There is no display" };
  const binary = findElectron(appFolder);
  return binary ? { binary } : { problem: "Electron's binary could not be downloaded" };
}

/** Resolves to Electron's exit status, or to 1 if it crashed or never started. */
export function runDesktop(binary: string, args: string[]): Promise<number> {
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const child = spawn(binary, [...args, ...flags], { stdio: "inherit" });
  const stop = (): void => void child.kill();
  process.on("SIGINT", stop).on("SIGTERM", stop);
  return new Promise<number>((resolve) => {
    child.on("error", () => resolve(1));
    child.on("exit", (status) => resolve(child.killed ? 0 : (status ?? 1)));
  }).finally(() => process.off("SIGINT", stop).off("SIGTERM", stop));
}
