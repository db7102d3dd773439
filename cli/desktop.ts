import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";

const downloadLimitMs = 180_000;
/** Electron finds a missing library, display or sandbox well within this. */
const startMs = 10_000;
const requestsToEnd: NodeJS.Signals[] = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGKILL"];

export interface Ending {
  kind: "closed" | "killed" | "crashed" | "unstarted";
  /** As a shell would give it. */
  status: number;
}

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

export function endingOf(code: number | null, signal: NodeJS.Signals | null, afterMs: number): Ending {
  const status = signal ? 128 + constants.signals[signal] : (code ?? 1);
  if (status === 0) return { kind: "closed", status };
  if (signal && requestsToEnd.includes(signal)) return { kind: "killed", status };
  return { kind: afterMs < startMs ? "unstarted" : "crashed", status };
}

export function runDesktop(binary: string, args: string[]): Promise<Ending> {
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const child = spawn(binary, [...args, ...flags], { stdio: "inherit" });
  const startedMs = performance.now();
  const stop = (): void => void child.kill();
  process.on("SIGINT", stop).on("SIGTERM", stop);
  return new Promise<Ending>((resolve) => {
    child.on("error", () => resolve({ kind: "unstarted", status: 1 }));
    child.on("exit", (code, signal) =>
      resolve(
        child.killed ? { kind: "closed", status: 0 } : endingOf(code, signal, performance.now() - startedMs),
      ),
    );
  }).finally(() => process.off("SIGINT", stop).off("SIGTERM", stop));
}
