import { builtinModules } from "node:module";
import { build } from "vite";

const nodeEntries = {
  "electron/main.cjs": "electron/main.ts",
  "electron/preload.cjs": "electron/preload.ts",
  "cli/tiltcade.cjs": "build/cli/tiltcade.ts",
};

/** Each becomes one CommonJS file with its libraries inside, so that no node_modules is shipped. */
export async function bundleNodeCode(): Promise<void> {
  for (const [output, entry] of Object.entries(nodeEntries)) {
    await build({
      configFile: false,
      logLevel: "warn",
      ssr: { noExternal: true },
      build: {
        ssr: entry,
        target: "node18",
        outDir: "dist",
        emptyOutDir: false,
        rolldownOptions: {
          external: ["electron", ...builtinModules],
          output: { format: "cjs", entryFileNames: output, codeSplitting: false },
        },
      },
    });
  }
}

export async function bundleRenderer(): Promise<void> {
  await build({ logLevel: "warn" });
}
