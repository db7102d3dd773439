import { defineConfig, devices } from "@playwright/test";

/** Two checkouts can run their tests side by side, each on a port of its own. */
const port = Number(process.env.TILTCADE_TEST_PORT ?? 47312);

export default defineConfig({
  testMatch: "*.spec.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { actionTimeout: 30_000 },
  fullyParallel: true,
  // More than the cores, since most tests wait on an animation.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  projects: [
    {
      name: "browser",
      testDir: "tests/browser",
      use: {
        baseURL: `http://127.0.0.1:${port}`,
        viewport: { width: 1280, height: 800 },
        hasTouch: true,
        // Or every test would download the whole arcade.
        serviceWorkers: "block",
        // On Linux a browser must calibrate tilt first.
        userAgent: devices["Desktop Chrome"].userAgent,
        launchOptions: { executablePath: process.env.TILTCADE_TEST_CHROMIUM },
      },
    },
    { name: "desktop", testDir: "tests/desktop" },
    { name: "package", testDir: "tests/package", fullyParallel: false, timeout: 300_000 },
  ],
  webServer: { command: `node dist/cli/tiltcade.cjs --web --port ${port}`, port },
});
