import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFile, scratchFolder, spiral } from "../support/files";
import { button, expect, slide, status, test } from "../support/page";
import { rawLaunch } from "../support/raw-launch";

test.skip(process.platform !== "linux", "These build and run the Linux packages");

const run = (program, args, options = {}) => execFileSync(program, args, { encoding: "utf8", ...options });

test("the tar.gz, unpacked elsewhere, opens a level, plays and keeps its save", async () => {
  const [output, unpacked, home] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const offline = runtime
    ? [`-c.electronDist=${runtime}`, `-c.electronVersion=${readFileSync(join(runtime, "version"), "utf8")}`]
    : [];
  const env = {
    ...(runtime && existsSync("/usr/bin/7zz") && { ELECTRON_BUILDER_7ZIP_PATH: "/usr/bin/7zz" }),
    ...process.env,
  };
  run(
    "npx",
    [
      "tsx",
      "build/dist.ts",
      "--linux",
      "tar.gz",
      "-c.compression=store",
      `-c.directories.output=${output}`,
      ...offline,
    ],
    { env },
  );
  run("tar", [
    "-xf",
    join(
      output,
      readdirSync(output).find((name) => name.endsWith(".tar.gz")),
    ),
    "--strip-components=1",
    "-C",
    unpacked,
  ]);
  expect(statSync(join(unpacked, "resources/app.asar")).size).toBeLessThan(5e6);
  expect(readFileSync(join(unpacked, "resources/licences/page.md"), "utf8")).toContain("pixi.js");

  // With the fuse blown, this variable no longer turns the app into plain Node.
  const options = { cwd: home, env: { ...process.env, XDG_CONFIG_HOME: home, ELECTRON_RUN_AS_NODE: "1" } };
  const first = await rawLaunch(join(unpacked, "tiltcade"), [scratchFile("spiral.maze", spiral)], options);
  await slide(first.page, "RD");
  await first.quit();
  const { page, quit } = await rawLaunch(join(unpacked, "tiltcade"), [], options);
  await button(page, "Continue Hedgehog Maze").click();
  await slide(page, "LU");
  await expect(status(page)).toHaveText("Level solved in 4 moves");
  await quit();

  // An unmapped user namespace can make no other, which is how Ubuntu 24.04 looks to Chromium.
  const refused = spawnSync("unshare", ["--user", join(unpacked, "tiltcade")], {
    env: { PATH: process.env.PATH, HOME: home },
    encoding: "utf8",
    timeout: 30_000,
  });
  expect(refused.stderr).toContain(`sudo chmod 4755 ${join(unpacked, "chrome-sandbox")}`);
  expect(refused.status).not.toBe(0);
});

test("the Windows app for ARM gets that processor's koffi, whatever builds it", () => {
  // Nothing is run, so Linux's runtime stands in for Windows'.
  const [runtime, output] = [scratchFolder(), scratchFolder()];
  const binary = createRequire(import.meta.url)("electron");
  cpSync(binary, join(runtime, "electron.exe"));
  cpSync(join(binary, "../locales/en-US.pak"), join(runtime, "locales/en-US.pak"));
  const standIn = [
    `-c.electronDist=${runtime}`,
    "-c.win.signAndEditExecutable=false",
    "-c.disableAsarIntegrity=true",
  ];
  run("npx", [
    "tsx",
    "build/dist.ts",
    "--win",
    "dir",
    "--arm64",
    `-c.directories.output=${output}`,
    ...standIn,
  ]);
  const fromApp = createRequire(join(output, "win-arm64-unpacked/resources/app.asar/dist/electron/main.cjs"));
  const native = createRequire(fromApp.resolve("koffi")).resolve("@koromix/koffi-win32-arm64");
  expect(native).toContain(output);
  expect(statSync(join(native, "../win32_arm64/koffi.node")).size).toBeGreaterThan(0);
});

test("the launcher says when an AppImage has turned the sandbox off", () => {
  const launcher = scratchFile("tiltcade", readFileSync("build/linux/launcher.sh"));
  symlinkSync("/bin/echo", `${launcher}-bin`);
  const env = { PATH: process.env.PATH, APPIMAGE: "Tiltcade.AppImage" };
  const start = (...args) => spawnSync("bash", [launcher, ...args], { env, encoding: "utf8" });
  expect(start("a b.maze")).toMatchObject({ stdout: "a b.maze\n", stderr: "" });
  expect(start("--no-sandbox").stderr).toContain("without its sandbox");
});

/** Starts the app that is installed in a folder on a level, which shows itself by being saved. */
async function expectToOpenALevel(folder) {
  const app = spawn(join(folder, "node_modules/.bin/tiltcade"), [scratchFile("spiral.maze", spiral)], {
    cwd: folder,
    env: { ...process.env, XDG_CONFIG_HOME: folder },
  });
  try {
    await expect.poll(() => existsSync(join(folder, "Tiltcade/saves/p1.maze-games.json"))).toBe(true);
  } finally {
    app.kill();
  }
  await once(app, "exit");
}

test("the npm tarball's command serves a browser without Electron, and runs the app with it", async ({
  playwright,
}) => {
  const folder = scratchFolder();
  const tarball = run("npm", ["pack", "--silent", "--pack-destination", folder]).trim().split("\n").at(-1);
  run("npm", ["install", "--offline", "--legacy-peer-deps", "--prefix", folder, join(folder, tarball)]);
  const command = join(folder, "node_modules/.bin/tiltcade");
  const options = { cwd: folder, env: { ...process.env, XDG_CONFIG_HOME: folder } };

  const server = spawn(command, [scratchFile("spiral.maze", spiral), "--port", "0"], options);
  const browser = await playwright.chromium.launch({ executablePath: process.env.TILTCADE_TEST_CHROMIUM });
  try {
    const line = String((await once(server.stdout, "data"))[0]);
    expect(line).toMatch(/^Electron's binary .* http:\/\/127\.0\.0\.1:\d+\/\?level\n$/);
    const page = await browser.newPage();
    await page.goto(line.match(/http\S+/)[0]);
    await expect(status(page)).toHaveText("5 moves left");
  } finally {
    server.kill();
    await browser.close();
  }

  symlinkSync(resolve("node_modules/electron"), join(folder, "node_modules/electron"));
  await expectToOpenALevel(folder);
});

test("an install from the git URL builds the last commit, and runs the app", async () => {
  const folder = scratchFolder();
  const url = `git+${pathToFileURL(process.cwd()).href}#${run("git", ["rev-parse", "HEAD"]).trim()}`;
  run("npm", ["install", "--prefer-offline", "--no-audit", "--prefix", folder, url], { cwd: folder });
  await expectToOpenALevel(folder);
});

test("the installers' configuration fits electron-builder's schema", async () => {
  const { getConfig, validateConfiguration } = createRequire(import.meta.url)(
    "app-builder-lib/out/util/config/config",
  );
  const config = await getConfig(process.cwd(), null, null);
  const log = { isEnabled: false };
  await validateConfiguration(config, log);
  // With the processor in its name, Windows gets three installers.
  expect(config.nsis.artifactName).not.toContain("${arch}");
  await expect(validateConfiguration({ ...config, nsis: { perMachin: true } }, log)).rejects.toThrow(
    "configuration.nsis",
  );
});

test("the workflows pass actionlint", () => {
  expect(run("actionlint", [".github/workflows/build.yml", ".github/workflows/site.yml"])).toBe("");
});
