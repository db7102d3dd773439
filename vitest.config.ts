import { lingui } from "@lingui/vite-plugin";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [lingui()],
  test: {
    include: ["{electron,renderer,cli,tests}/**/*.test.ts"],
    setupFiles: ["tests/support/seed-properties.ts", "tests/support/english.ts"],
    testTimeout: 120_000,
    maxWorkers: 2,
    hookTimeout: 120_000,
  },
});
