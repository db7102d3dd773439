import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { tiltOnScreen } from "../../renderer/input/tilt/downhill";
import { scratchFolder } from "../../tests/support/files";
import { lacks, listenTo } from "../../tests/support/sensor";
import { writeDevice } from "../../tests/support/sysfs";
import { tiltVectors } from "../../tests/support/tilt-vectors";
import { describeDevice } from "./iio-device";
import { IioReader } from "./iio-reader";
import { linuxSensor } from "./linux";
import { parseMountMatrix } from "./mount-matrix";

vi.mock("node:fs/promises", { spy: true });
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
  vi.mocked(readFile).mockReset();
});

const flat = [0, 0, -1000];
const hwdb = "/usr/lib/udev/hwdb.d/60-sensor.hwdb";

const readDownhill = (device) => new IioReader().read(device);

async function deviceWith(raw, attributes) {
  return describeDevice(writeDevice(scratchFolder(), 0, raw, attributes));
}

// Windows allows no colon in a folder's name.
describe.skipIf(process.platform === "win32")("the Linux sensor", () => {
  test.each(tiltVectors)("$pose at $angle°", async ({ angle, matrix, raw, tilt }) => {
    const { right, down } = tiltOnScreen(
      await readDownhill(await deviceWith(raw, matrix ? { mount_matrix: matrix } : {})),
      angle,
    );
    expect([Math.round(right) + 0, Math.round(down) + 0]).toEqual(tilt);
  });

  test("applies the offset, then each axis's own scale", async () => {
    const device = await deviceWith([13, 10, 2], {
      in_accel_offset: -10,
      in_accel_x_scale: 2,
      in_accel_scale: 1,
      scale: 9,
    });
    expect(await readDownhill(device)).toEqual([0.6, 0, -0.8]);
  });

  test("takes udev's matrix and location before sysfs's", async () => {
    const tools = scratchFolder();
    writeFileSync(
      join(tools, "udevadm"),
      "#!/bin/sh\necho 'ACCEL_LOCATION=base'\necho 'ACCEL_MOUNT_MATRIX=-1,0,0;0,1,0;0,0,1'\n",
      { mode: 0o755 },
    );
    vi.stubEnv("PATH", tools);
    const device = await deviceWith([1, 0, 0], { mount_matrix: "1,0,0;0,1,0;0,0,1" });
    expect([device.half, (await readDownhill(device))[0]]).toEqual(["keyboard", -1]);
  });

  test("warns of a malformed matrix and takes the next valid one", async () => {
    const device = await deviceWith([1, 0, 0], {
      mount_matrix: "1, 0; 0, 1",
      in_mount_matrix: "0,1,0;1,0,0;0,0,1",
    });
    expect(device.matrixProblem).toContain("three rows of three numbers");
    expect(await readDownhill(device)).toEqual([0, 1, 0]);
  });

  test.each([{ label: "accel-base" }, { location: "base" }])(
    "never steers from the keyboard half (%j)",
    async (attributes) => {
      const root = scratchFolder();
      await listenTo(linuxSensor(root)).latestIs({ kind: "none" });
      writeDevice(root, 0, flat, attributes);
      await listenTo(linuxSensor(root)).latestIs({
        kind: "trouble",
        cause: "keyboard-only",
      });
    },
  );

  /** A driver whose every read waits for the next sample. `poseAt` gives the raw values at a time. */
  async function readBlocking(sampleMs, forMs, poseAt) {
    const [device, reader, samples] = [await deviceWith(flat), new IioReader(), []];
    vi.useFakeTimers({ toFake: ["performance"] });
    vi.mocked(readFile).mockImplementation(async (path) => {
      vi.advanceTimersByTime(sampleMs);
      return String(poseAt(performance.now())["xyz".indexOf(path.at(-5))]);
    });
    while (performance.now() < forMs)
      samples.push({ sample: await reader.read(device), atMs: performance.now() });
    return samples;
  }

  test("gives a reading for every sample of a driver that blocks each read, and a tip as soon as it is read", async () => {
    const samples = await readBlocking(100, 1200, (ms) => (ms < 650 ? [1, 1, -1000] : [174, 1, -985]));
    expect(samples.map(({ atMs }) => atMs)).toEqual([300, 400, 500, 600, 700, 800, 900, 1000, 1100, 1200]);
    expect(samples.find(({ sample }) => sample[0] > 0.17).atMs).toBe(700);
  });

  test.each([650, 750, 850])(
    "such a driver that gives zeros from %d ms, and recovers, gives no false reading",
    async (fromMs) => {
      const isFailing = (ms) => ms > fromMs && ms < fromMs + 600;
      const samples = await readBlocking(100, 2500, (ms) => (isFailing(ms) ? [0, 0, 0] : [200, -300, -600]));
      const told = samples.map(({ sample }) =>
        sample === "empty" ? sample : sample.map((part) => Math.round(part * 7)).join(),
      );
      expect(new Set(told)).toEqual(new Set(["2,-3,-6", "empty"]));
      expect(told.at(-1)).toBe("2,-3,-6");
    },
  );

  const readingFrom = (name) => ({ kind: "reading", source: { name } });

  test.each([{ label: "accel-display" }, { location: "lid" }])(
    "prefers the sensor that says it is in the screen (%j), even if that comes late",
    async (attributes) => {
      const root = scratchFolder();
      writeDevice(root, 0, flat, { name: "unlabelled" });
      const early = listenTo(linuxSensor(root));
      await early.latestIs(readingFrom("unlabelled"));
      writeDevice(root, 1, flat, { name: "screen", ...attributes });
      await early.latestIs(readingFrom("screen"));
      const { events, latestIs } = listenTo(linuxSensor(root));
      await latestIs(readingFrom("screen"));
      expect(events.filter(({ source }) => source?.name === "unlabelled")).toEqual([]);
    },
  );

  test.each([[[0, 0, 0]], [["", "", ""]]])(
    "passes over a sensor that gives %j, and takes it as a new pose once it works",
    async (raw) => {
      const root = scratchFolder();
      writeDevice(root, 0, raw, { name: "first" });
      writeDevice(root, 1, flat, { name: "second" });
      const { events, latestIs } = listenTo(linuxSensor(root));
      await latestIs(readingFrom("second"));
      writeDevice(root, 0, flat);
      await latestIs(readingFrom("first"));
      expect(events[events.findIndex(({ source }) => source?.name === "first") - 1]).toEqual({
        kind: "waking",
      });
      writeDevice(root, 0, raw);
      await latestIs(readingFrom("second"));
    },
  );

  test("finds a sensor that appears late", async () => {
    const root = scratchFolder();
    const { latestIs } = listenTo(linuxSensor(root));
    await latestIs({ kind: "none" });
    writeDevice(root, 0, flat, { label: "accel-base" });
    await latestIs({ kind: "trouble", cause: "keyboard-only" });
    writeDevice(root, 1, flat, { name: "screen" });
    await latestIs(readingFrom("screen"));
  });

  test.each([
    ["empty", (root) => writeDevice(root, 0, [0, 0, 0])],
    ["empty", (root) => writeDevice(root, 0, [500, "", -1000])],
    ["gone", (root) => rmSync(join(root, "iio:device0"), { recursive: true })],
    ["busy", () => vi.mocked(readFile).mockRejectedValue({ code: "EBUSY" })],
    [
      "slow",
      () =>
        vi
          .mocked(readFile)
          .mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 500, "300"))),
    ],
  ])("says %j, gives no false reading, and recovers", async (cause, breakIt) => {
    const root = scratchFolder();
    writeDevice(root, 0, flat);
    const { events, latestIs } = listenTo(linuxSensor(root));
    await latestIs({ kind: "reading" });
    breakIt(root);
    await latestIs({ kind: "trouble", cause });
    expect(events.filter(({ downhill }) => downhill && downhill[2] !== -1)).toEqual([]);
    vi.mocked(readFile).mockReset();
    writeDevice(root, 0, flat);
    await latestIs({ kind: "reading" });
  });
});

test.skipIf(lacks(existsSync(hwdb)))("every mount matrix in systemd's sensor database parses", () => {
  const matrices = [...readFileSync(hwdb, "utf8").matchAll(/^ ACCEL_MOUNT_MATRIX=(.*)$/gm)].map(
    ([, text]) => text,
  );
  expect(matrices.length).toBeGreaterThan(100);
  expect(matrices.filter((text) => "problem" in parseMountMatrix(text))).toEqual([]);
});

test.each(["", "1,0,0;0,1,0;0,0,", "a,b,c;d,e,f;g,h,i", "0,0,0;0,0,0;0,0,0", "1,0,0;1,0,0;0,0,1"])(
  "refuses the matrix %j",
  (text) => {
    expect(parseMountMatrix(text)).toHaveProperty("problem");
  },
);
