#!/usr/bin/env node
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { version } from "../package.json";
import { findDesktop, runDesktop } from "./desktop";
import { defaultPort, serve } from "./web-server";

const usage = `Usage: tiltcade [FILE.maze] [--web] [--port N]

  FILE.maze   go straight into this Hedgehog Maze level
  --web       serve the arcade to a browser on 127.0.0.1
  --port N    the port for --web (${defaultPort}); browser saves belong to the address
  --version   print the version`;

const appFolder = resolve(__dirname, "../..");

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      web: { type: "boolean" },
      port: { type: "string", default: String(defaultPort) },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean" },
    },
  });
  if (values.help) return console.log(usage);
  if (values.version) return console.log(version);
  if (positionals.length > 1) throw new Error("give one level file at a time");
  const levelPaths = positionals.map((path) => resolve(path));

  let lead = "Tiltcade is at";
  if (!values.web) {
    const desktop = findDesktop(appFolder);
    if ("binary" in desktop && (await runDesktop(desktop.binary, [appFolder, ...levelPaths])) === 0) return;
    lead = `${"problem" in desktop ? desktop.problem : "Electron could not run"}, so Tiltcade is served to your browser at`;
  }
  console.log(lead, await serve(join(appFolder, "dist/renderer"), Number(values.port), levelPaths[0]));
}

main().catch((error: NodeJS.ErrnoException) => {
  const busy = "that port is in use. Tiltcade may be running already; if not, choose another with --port";
  console.error(`tiltcade: ${error.code === "EADDRINUSE" ? busy : error.message}`);
  process.exitCode = 1;
});
