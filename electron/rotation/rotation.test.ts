import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../../tests/support/files";
import { scratchGnome } from "../../tests/support/gnome";
import { lacks } from "../../tests/support/sensor";
import { gnomeRotation, hasGnomeLock } from "./gnome";
import { RotationLock } from "./lock";
import { windowsRotation } from "./windows";

afterEach(() => vi.unstubAllEnvs());

const [wide, tall] = [
  { width: 1280, height: 800 },
  { width: 800, height: 1280 },
];

describe("on Windows", () => {
  test.each([
    [0, wide, 1],
    [90, tall, 2],
    [180, wide, 4],
    [270, tall, 8],
    [0, tall, 2],
    [90, wide, 4],
    [180, tall, 8],
    [270, wide, 1],
  ])("a display at %d° of %j is held as %d, and koffi is loaded only then", async (rotation, size, held) => {
    const prefer = vi.fn();
    const loadKoffi = vi.fn(() => ({ load: () => ({ func: () => prefer }) }));
    const lock = new RotationLock(
      windowsRotation(() => ({ rotation, size }), loadKoffi),
      expect.unreachable,
    );
    lock.hold(false);
    await lock.settled();
    expect(loadKoffi).not.toHaveBeenCalled();
    for (const isHeld of [true, true, false]) lock.hold(isHeld);
    await lock.settled();
    expect(prefer.mock.calls).toEqual([[held], [0]]);
  });

  test.skipIf(process.platform === "win32")("a missing library is logged and stops nothing", async () => {
    const log = vi.fn();
    const lock = new RotationLock(
      windowsRotation(() => ({ rotation: 0, size: wide })),
      log,
    );
    lock.hold(true);
    await lock.settled();
    expect(log).toHaveBeenCalledExactlyOnceWith(expect.any(String), expect.any(Error));
  });
});

describe.skipIf(process.platform !== "linux" || lacks(!spawnSync("gsettings").error))("on GNOME", () => {
  function desktop(changes = {}) {
    const gnome = scratchGnome();
    for (const [name, value] of Object.entries({ ...gnome.env, ...changes })) vi.stubEnv(name, value);
    return { ...gnome, hold: gnomeRotation(join(scratchFolder(), "held")) };
  }

  test("quick changes end in the last one", async () => {
    const { hold, isLocked } = desktop({ XDG_CURRENT_DESKTOP: "ubuntu:GNOME" });
    const lock = new RotationLock(hold, expect.unreachable);
    for (const last of [true, false]) {
      for (const isHeld of [last, !last, last]) lock.hold(isHeld);
      await lock.settled();
      expect(isLocked()).toBe(last);
    }
  });

  test("a lock that the player set stays on, also after Tiltcade has once held its own", async () => {
    const { hold, isLocked, lock } = desktop();
    await hold(true);
    await hold(false);
    lock();
    await hold(true);
    await hold(false);
    expect(isLocked()).toBe(true);
  });

  test("a release that failed is tried again", async () => {
    const { hold, isLocked } = desktop();
    await hold(true);
    const { PATH } = process.env;
    vi.stubEnv("PATH", scratchFolder());
    await expect(hold(false)).rejects.toThrow("ENOENT");
    vi.stubEnv("PATH", PATH);
    await hold(false);
    expect(isLocked()).toBe(false);
  });

  test.each([{ XDG_CURRENT_DESKTOP: "KDE" }, { PATH: "/nowhere" }])("with %j there is none", async (env) => {
    const { hold, isLocked } = desktop(env);
    expect(await hasGnomeLock()).toBe(false);
    await hold(true);
    vi.unstubAllEnvs();
    expect(isLocked()).toBe(false);
  });
});
