import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { isSandboxError, sandboxRemedy } from "./desktop-sandbox";

/** A missing library, display or sandbox makes Electron exit well within this time. */
const startMs = 10_000;
const requestsToEnd: NodeJS.Signals[] = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGKILL"];
const downloadAdvice =
  "Electron's download failed, as shown above. The next start tries again; ELECTRON_MIRROR names another source";

export interface Ending {
  kind: "closed" | "killed" | "crashed" | "unstarted";
  /** The exit status, as a shell would report it. */
  status: number;
}

export function hasDisplay(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The electron package downloads its binary on first use, and shows its own progress and errors. */
export function findElectron(appFolder: string): string | undefined {
  try {
    const binary = String(createRequire(join(appFolder, "package.json"))("electron"));
    if (existsSync(binary)) return binary;
    console.error(`tiltcade: there is no Electron at ${binary}`);
  } catch (error) {
    const isMissing = error instanceof Error && "code" in error && error.code === "MODULE_NOT_FOUND";
    console.error(`tiltcade: ${isMissing ? "the electron package is not installed" : downloadAdvice}`);
  }
  return undefined;
}

export function findDesktop(appFolder: string): { binary: string } | { problem: string } {
  if (!hasDisplay()) return { problem: "There is no display" };
  const binary = findElectron(appFolder);
  return binary ? { binary } : { problem: "Electron's binary is not available" };
}

export function endingOf(code: number | null, signal: NodeJS.Signals | null, afterMs: number): Ending {
  const status = signal ? 128 + constants.signals[signal] : (code ?? 1);
  if (status === 0) return { kind: "closed", status };
  if (signal && requestsToEnd.includes(signal)) return { kind: "killed", status };
  return { kind: afterMs < startMs ? "unstarted" : "crashed", status };
}

export function runDesktop(binary: string, args: string[]): Promise<Ending> {
  const isRoot = process.getuid?.() === 0;
  if (isRoot) console.error("tiltcade: running without the sandbox, which Chromium does not offer to root");
  const child = spawn(binary, isRoot ? [...args, "--no-sandbox"] : args, {
    stdio: ["inherit", "inherit", "pipe"],
  });
  createInterface({ input: child.stderr }).on("line", (line) => {
    console.error(line);
    if (isSandboxError(line)) console.error(sandboxRemedy(binary));
  });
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
