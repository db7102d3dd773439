import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { actionTimeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  projects: [
    {
      name: "browser",
      testDir: "tests/browser",
      use: {
        baseURL: "http://127.0.0.1:47312",
        viewport: { width: 1280, height: 800 },
        hasTouch: true,
        launchOptions: { executablePath: process.env.TILTCADE_TEST_CHROMIUM },
      },
    },
    { name: "desktop", testDir: "tests/desktop" },
    { name: "package", testDir: "tests/package", fullyParallel: false, timeout: 300_000 },
  ],
  webServer: { command: "node dist/cli/tiltcade.cjs --web --port 47312", port: 47312 },
});
