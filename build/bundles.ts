import { cp, readdir, rename } from "node:fs/promises";
import { builtinModules } from "node:module";
import { lingui } from "@lingui/vite-plugin";
import { build } from "vite";
import { webApp } from "./web-app";

const nodeEntries = {
  "electron/main.cjs": "electron/main.ts",
  "electron/preload.cjs": "electron/preload.ts",
  "cli/tiltcade.cjs": "cli/tiltcade.ts",
};

/** Each becomes one CommonJS file with its libraries inside, but for koffi, which has a native part. */
export async function bundleNodeCode(): Promise<void> {
  for (const [output, entry] of Object.entries(nodeEntries)) {
    await build({
      configFile: false,
      logLevel: "warn",
      plugins: [lingui({ failOnCompileError: true })],
      // Leaves Lingui's message compiler out.
      define: { "process.env.NODE_ENV": '"production"' },
      ssr: { noExternal: true },
      build: {
        ssr: entry,
        target: "node18",
        outDir: "dist",
        emptyOutDir: false,
        license: entry === "electron/main.ts" && { fileName: "licences/main-process.md" },
        rolldownOptions: {
          external: ["electron", "koffi", ...builtinModules],
          output: { format: "cjs", entryFileNames: output, codeSplitting: false },
        },
      },
    });
  }
}

export async function bundleRenderer(): Promise<void> {
  await build({ logLevel: "warn", plugins: webApp(), build: { license: { fileName: "licences/page.md" } } });
  await rename("dist/renderer/licences", "dist/licences");
}

/** Vite lists the licences of the code that it bundles, but not those of the typefaces. */
export async function collectFontLicences(): Promise<void> {
  for (const font of await readdir("node_modules/@fontsource")) {
    await cp(`node_modules/@fontsource/${font}/LICENSE`, `dist/licences/font-${font}.txt`);
  }
}
