import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scratchFile } from "../../tests/support/files";
import { lacks, listenTo } from "../../tests/support/sensor";
import { powerShellCommand, windowsSensor } from "./windows";

afterEach(() => vi.unstubAllEnvs());

const child = (source) => windowsSensor([process.execPath, ["-e", source]]);
const isRunning = (pid) => spawnSync(process.execPath, ["-e", `process.kill(${pid}, 0)`]).status === 0;

test("the reader joins split lines and skips noise, zeros and decimal commas", async () => {
  const { events, latestIs } = listenTo(
    child(`process.stdout.write("Windows PowerShell\\r\\ng 0,5 0 1 end\\r\\ng 0 0 0 end\\r\\ng 0.6 0.0 -0.");
      setTimeout(() => process.stdout.write("8 end\\r\\ng 1 2\\r\\n"), 50); setInterval(() => {}, 1000)`),
  );
  await latestIs({ kind: "trouble", cause: "empty" });
  expect(events.flatMap(({ downhill }) => (downhill ? [downhill] : []))).toEqual([[0.6, 0, -0.8]]);
});

test("a dying child is reported and tried three times, and its cut-off last line is no reading", async () => {
  const { events } = listenTo(
    child(`process.stdout.write("g 0 0 -1 end\\ng 0.6 0.0 -0", () => process.exit(1))`),
  );
  await expect
    .poll(() => events.filter(({ cause }) => cause === "shell-stopped").length, { timeout: 30_000 })
    .toBe(3);
  expect(events.filter(({ downhill }) => downhill && downhill[0] !== 0)).toEqual([]);
});

test.each([windowsSensor(["no-such-program", []]), child("process.exit(1)")])(
  "a blocked PowerShell is reported",
  async (sensor) => {
    await listenTo(sensor).latestIs({ kind: "trouble", cause: "shell-blocked" });
  },
);

test("stopping the sensor ends the child", async () => {
  const pidFile = scratchFile("pid", "");
  const { latestIs, stop } = listenTo(
    child(
      `fs.writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); setInterval(() => console.log("g 0 0 -1 end"), 30)`,
    ),
  );
  await latestIs({ kind: "reading" });
  stop();
  await expect.poll(() => isRunning(readFileSync(pidFile, "utf8")), { timeout: 30_000 }).toBe(false);
});

test("the script is passed in plain text, with nothing that Windows' quoting would change", () => {
  const [flag, script] = powerShellCommand()[1].slice(-2);
  expect(flag).toBe("-Command");
  expect(script).toContain("GetCurrentReading");
  expect(script).not.toMatch(/["\\]/);
});

describe.skipIf(lacks(spawnSync("pwsh", ["-Version"]).status === 0))(
  "the script, under PowerShell with a stand-in sensor",
  () => {
    const [, args] = powerShellCommand();
    // PowerShell 7 has no Windows Runtime, so the stand-in is found by its plain name.
    const script = args.at(-1).replace(", Windows.Devices.Sensors, ContentType = WindowsRuntime", "");
    const withStandIn = readFileSync("tests/fixtures/stand-in-accelerometer.ps1", "utf8") + script;
    const command = [...args.slice(0, -1), withStandIn];

    test.each([
      ["asks for every change at 16 ms, and reads it in a decimal-comma culture", "new"],
      ["reads a slow one on a Windows that has no report threshold", "old"],
    ])("%s", async (_what, kind) => {
      vi.stubEnv("STAND_IN", kind);
      await listenTo(windowsSensor(["pwsh", command])).latestIs({
        kind: "reading",
        downhill: [0.6, 0, -0.8],
      });
    });

    test("says when there is none", async () => {
      vi.stubEnv("STAND_IN", "absent");
      await listenTo(windowsSensor(["pwsh", command])).latestIs({ kind: "none" });
    });

    test("exits when its parent does", async () => {
      const parent = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
      const shell = spawn("pwsh", command, {
        env: { ...process.env, TILTCADE_PARENT_PID: String(parent.pid) },
        stdio: ["ignore", "pipe", "ignore"],
      });
      await once(shell.stdout, "data");
      parent.kill();
      expect((await once(shell, "exit"))[0]).toBe(0);
    });
  },
);
