import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { findElectron, hasDisplay } from "../cli/desktop";

const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");

function onPath(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

function succeeds(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: "ignore", timeout: 300_000 }).status === 0;
}

function installFromDebian(...packages: string[]): void {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return;
  console.log(`Installing Debian's ${packages.join(" and ")}, as root.`);
  if (succeeds("apt-get", "update")) succeeds("apt-get", "install", "-y", ...packages);
}

function findChromium(): string {
  const installed = onPath("chromium") ?? onPath("chromium-browser");
  if (installed) return installed;
  const own = chromium.executablePath();
  if (existsSync(own) || succeeds(process.execPath, playwright, "install", "--no-shell", "chromium"))
    return own;
  installFromDebian("chromium");
  const debian = onPath("chromium");
  if (!debian)
    throw new Error("No Chromium on PATH, and Playwright could not download one. Install chromium.");
  return debian;
}

function whyNoDesktop(): string | undefined {
  if (!findElectron(process.cwd())) return "Electron's binary is not available";
  if (hasDisplay()) return undefined;
  if (!onPath("xvfb-run")) installFromDebian("xvfb", "xauth");
  return onPath("xvfb-run") ? undefined : "there is no display and no xvfb-run";
}

process.env.TILTCADE_TEST_CHROMIUM = findChromium();
const skipReason = whyNoDesktop();
if (skipReason) {
  if (process.env.TILTCADE_TEST_NO_SKIPS) throw new Error(`The desktop tests cannot run: ${skipReason}.`);
  console.log(`SKIPPING the desktop tests: ${skipReason}.`);
  process.env.TILTCADE_TEST_SKIP_DESKTOP = skipReason;
}

const args = [playwright, "test", ...process.argv.slice(2)];
const { status } =
  hasDisplay() || skipReason
    ? spawnSync(process.execPath, args, { stdio: "inherit" })
    : spawnSync("xvfb-run", ["-a", "-s", "-screen 0 1920x1440x24", process.execPath, ...args], {
        stdio: "inherit",
      });
process.exitCode = status ?? 1;
