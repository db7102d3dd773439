import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import script from "./accelerometer.ps1?raw";
import { noSensor, type Sensor, type SensorTrouble, unit } from "./sensor";

const startUpMs = 10_000;
const readingTimeoutMs = 1500;
const attempts = 3;

/**
 * The script travels as an argument, since a file inside the packaged app's archive cannot be run, and
 * in plain text, since security software takes an encoded command for malware.
 */
export function powerShellCommand(): [program: string, args: string[]] {
  const program = join(
    process.env.SystemRoot ?? "C:\\Windows",
    "System32/WindowsPowerShell/v1.0/powershell.exe",
  );
  return [program, ["-NoProfile", "-NonInteractive", "-Command", script.replaceAll(/^#.*\r?\n/gm, "")]];
}

export function windowsSensor([program, args] = powerShellCommand()): Sensor {
  return (report, note, signal) => {
    const trouble = (cause: SensorTrouble): void => report({ kind: "trouble", cause });

    const run = (attempt: number): void => {
      const child = spawn(program, args, {
        signal,
        windowsHide: true,
        stdio: ["ignore", "pipe", "pipe"],
        env: { ...process.env, TILTCADE_PARENT_PID: String(process.pid) },
      });
      let ending: "blocked" | "crashed" | "no sensor" = "blocked";
      let watchdog: NodeJS.Timeout | undefined;
      const expectReadingIn = (waitMs: number): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => trouble("empty"), waitMs);
      };
      expectReadingIn(startUpMs);

      createInterface({ input: child.stdout }).on("line", (line) => {
        // The closing "end" shows that a dying child process did not cut the line short.
        const [, x, y, z] = /^g (\S+) (\S+) (\S+) end$/.exec(line.trim()) ?? [];
        const downhill = unit([Number(x), Number(y), Number(z)]);
        if (line.trim() === "none") ending = "no sensor";
        if (!downhill || signal.aborted) return;
        ending = "crashed";
        expectReadingIn(readingTimeoutMs);
        report({ kind: "reading", downhill, source: { kind: "windows" } });
      });
      createInterface({ input: child.stderr }).on("line", note);
      child.on("error", ({ message }) => signal.aborted || note(message));
      child.on("close", () => {
        clearTimeout(watchdog);
        if (signal.aborted) return;
        if (ending === "no sensor") return report(noSensor);
        if (ending === "blocked") return trouble("shell-blocked");
        trouble("shell-stopped");
        if (attempt < attempts) run(attempt + 1);
      });
    };

    try {
      run(1);
    } catch (error) {
      // A policy that forbids the program makes spawn throw instead of emitting an error.
      note(String(error));
      trouble("shell-blocked");
    }
  };
}
