import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{electron,renderer,build,tests}/**/*.test.ts"],
    setupFiles: ["tests/support/seed-properties.ts"],
    testTimeout: 120_000,
  },
});
