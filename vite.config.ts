import { resolve } from "node:path";
import { lingui } from "@lingui/vite-plugin";
import { defineConfig } from "vite";

export default defineConfig({
  root: "renderer",
  publicDir: resolve("build/icons"),
  plugins: [lingui({ failOnCompileError: true })],
  // Under app:// a path that starts with "/" loses the host.
  base: "./",
  build: {
    outDir: "../dist/renderer",
    emptyOutDir: true,
    target: "chrome114",
    cssTarget: ["chrome114", "safari17", "firefox128"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
  },
});
