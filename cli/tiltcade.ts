#!/usr/bin/env node
import { join, resolve } from "node:path";
import { version } from "../package.json";
import { findDesktop, runDesktop } from "./desktop";
import { findDesktopSaves } from "./desktop-saves";
import { readOptions, usage } from "./options";
import { serve } from "./web-server";

const appFolder = resolve(__dirname, "../..");

/** Runs the app to its end. Resolves to the reason, if it could not start. */
async function openDesktop(levelPath?: string): Promise<string | undefined> {
  const desktop = findDesktop(appFolder);
  if ("problem" in desktop) return desktop.problem;
  const { kind, status } = await runDesktop(desktop.binary, levelPath ? [appFolder, levelPath] : [appFolder]);
  if (kind === "unstarted") return "Electron could not run";
  if (kind === "crashed") console.error(`tiltcade: the app stopped unexpectedly, with status ${status}`);
  process.exitCode = status;
  return undefined;
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return console.log(usage);
  if (options.version) return console.log(version);
  const levelPath = options.levelPath && resolve(options.levelPath);

  const problem = options.web ? undefined : await openDesktop(levelPath);
  if (!options.web && !problem) return;
  const saves = problem && findDesktopSaves();
  if (saves)
    throw new Error(
      `${problem}, so the app did not start. Your progress is safe in ${saves}\n` +
        `"tiltcade --web" plays in a browser instead, which has saves of its own.`,
    );
  const lead = problem ? `${problem}, so Tiltcade is served to your browser at` : "Tiltcade is at";
  console.log(lead, await serve(join(appFolder, "dist/renderer"), options.port, levelPath));
}

const portProblems: Record<string, string> = {
  EADDRINUSE: "that port is in use. Tiltcade may be running already; if not, choose another with --port",
  EACCES: "that port is not open to you. Choose another with --port",
};

main().catch(({ code = "", message }: NodeJS.ErrnoException) => {
  console.error(`tiltcade: ${portProblems[code] ?? message}`);
  process.exitCode = 1;
});
