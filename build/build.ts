import { rm } from "node:fs/promises";
import { bundleNodeCode, bundleRenderer, collectFontLicences } from "./bundles";

await rm("dist", { recursive: true, force: true });
await bundleRenderer();
await bundleNodeCode();
await collectFontLicences();
