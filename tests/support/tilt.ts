import { button, expect, status, steps } from "./page";
import { downhillOf } from "./poses";

export async function turnScreen(page, screenAngle) {
  const devtools = await page.context().newCDPSession(page);
  const type = { 90: "landscapePrimary", 180: "portraitSecondary", 270: "landscapeSecondary" }[screenAngle];
  if (type) {
    const metrics = { width: 1280, height: 800, deviceScaleFactor: 1, mobile: true };
    await devtools.send("Emulation.setDeviceMetricsOverride", {
      ...metrics,
      screenOrientation: { type, angle: screenAngle },
    });
  }
}

/** Returns a function that puts the device in a pose, through `deviceorientation`. */
export async function orientationSensor(page, screenAngle = 0) {
  await turnScreen(page, screenAngle);
  const devtools = await page.context().newCDPSession(page);
  return async (right, down) => {
    const [x, y, z] = downhillOf(right, down, screenAngle);
    const [beta, gamma] = [Math.asin(-y), Math.atan2(x, -z)].map((radians) => (radians * 180) / Math.PI);
    await devtools.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta, gamma });
  };
}

/** Lets the device rest for long enough to have its pose taken for neutral, by the page's own timers. */
export const rest = (page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1200)));

/** Returns a function that levels the device at 35°, then tips it one way and holds it there. */
export function tipper(page, hold) {
  return async (letter) => {
    await hold(0, 35);
    await page.locator(".bead:not(.over)").waitFor();
    await hold(steps[letter][0] * 12, 35 + steps[letter][1] * 12);
  };
}

/** Accepts the offer of tilt at 35°. Returns a function that tips the device from there. */
export async function takeUpTilt(page, screenAngle = 0) {
  const hold = await orientationSensor(page, screenAngle);
  await hold(0, 35);
  await button(page, "Use tilt").click();
  return (right, down) => hold(right, 35 + down);
}

/** Holds the device at 35° until Roll is ready for a tip. Returns a function that tips it from there. */
export async function holdTray(page, screenAngle = 0) {
  const hold = await orientationSensor(page, screenAngle);
  await hold(0, 35);
  await expect(status(page)).toHaveText("Tip the tablet to roll.");
  return (right, down) => hold(right, 35 + down);
}
