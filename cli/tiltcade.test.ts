import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../tests/support/files";

const appFolder = scratchFolder();
const standIn = join(appFolder, "stand-in-electron");
const rootNotice =
  process.getuid?.() === 0
    ? "tiltcade: running without the sandbox, which Chromium does not offer to root\n"
    : "";

beforeAll(async () => {
  const output = { format: "cjs", entryFileNames: "tiltcade.cjs" };
  await build({
    configFile: false,
    logLevel: "error",
    build: { ssr: "cli/tiltcade.ts", outDir: join(appFolder, "dist/cli"), rolldownOptions: { output } },
  });
  mkdirSync(join(appFolder, "node_modules"));
  writeFileSync(join(appFolder, "node_modules/electron.js"), `module.exports = ${JSON.stringify(standIn)};`);
});

/** Runs the command, with a shell script for Electron, until it ends or has begun to serve. */
async function tiltcade(args, electron = "exit 0", ownEnv = {}) {
  writeFileSync(standIn, `#!/bin/sh\nulimit -c 0\n${electron}\n`, { mode: 0o755 });
  const env = { ...process.env, DISPLAY: "stand-in", HOME: appFolder, XDG_CONFIG_HOME: "", ...ownEnv };
  const child = spawn(process.execPath, [join(appFolder, "dist/cli/tiltcade.cjs"), ...args], { env });
  let [said, complaint] = ["", ""];
  child.stdout.on("data", (text) => (said += text).includes("http://") && child.kill());
  child.stderr.on("data", (text) => (complaint += text));
  const [status] = await once(child, "close");
  return { status, said, complaint };
}

test.each([
  ...["abc", "", "80.5", "1e3", "0x50", "-1", "65536"].map((port) => [
    ["--port", port],
    `--port takes a whole number from 0 to 65535, not "${port}"`,
  ]),
  [["--web", "--port"], "--port needs a number"],
  [["--wbe"], 'there is no option "--wbe"'],
  [["-x"], 'there is no option "-x"'],
  [["--constructor"], 'there is no option "--constructor"'],
  [["--web=yes"], "--web takes no value"],
  [["a.maze", "b.maze"], "give one level file at a time"],
])("%j is refused with its cause and the usage, and starts nothing", async (args, cause) => {
  expect(await tiltcade(args)).toEqual({
    status: 1,
    said: "",
    complaint: expect.stringContaining(`tiltcade: ${String(cause)}\n\nUsage: tiltcade`),
  });
});

describe.skipIf(process.platform === "win32")("when Electron ends", () => {
  test.each([
    ["KILL", 137],
    ["TERM", 143],
    ["INT", 130],
    ["HUP", 129],
  ])("by SIG%s, so does the command", async (signal, status) => {
    expect(await tiltcade(["--port", "0"], `kill -${signal} $$`)).toEqual({
      status,
      said: "",
      complaint: rootNotice,
    });
  });

  test.each(["exit 1", "kill -TRAP $$"])("by failing to start (%s), a browser is served", async (script) => {
    expect((await tiltcade(["--port", "0"], script)).said).toMatch(/^Electron could not run.*http:/);
  });

  test("by failing to start where it has saves, the command stops and names --web", async () => {
    const HOME = scratchFolder();
    const settings = process.platform === "darwin" ? "Library/Application Support" : ".config";
    const saves = join(HOME, settings, "Tiltcade/saves");
    mkdirSync(saves, { recursive: true });
    writeFileSync(join(saves, "p1.name.json"), "{}");
    const { status, said, complaint } = await tiltcade(["--port", "0"], "exit 1", { HOME });
    expect([status, said]).toEqual([1, ""]);
    for (const part of ["Electron could not run", saves, "--web"]) expect(complaint).toContain(part);
    expect((await tiltcade(["--web", "--port", "0"], "exit 1", { HOME })).said).toContain("http://");
  });

  test.each([
    ["The SUID sandbox helper binary was found, but is not configured correctly.", true],
    ["No usable sandbox! If you are running on Ubuntu 23.10+", true],
    ["Missing X server or DISPLAY", false],
  ])("with %j, that is shown, and the sandbox's remedy only if it applies", async (words, applies) => {
    const { complaint } = await tiltcade(["--port", "0"], `echo '${words}' >&2; kill -TRAP $$`);
    expect(complaint).toContain(words);
    expect(complaint.includes(`sudo chmod 4755 '${join(appFolder, "chrome-sandbox")}'`)).toBe(applies);
  });
});
