import { rm } from "node:fs/promises";
import { bundleNodeCode, bundleRenderer, collectFontLicences } from "./bundles";
import { cutCompanionFonts } from "./companion-fonts";

await rm("dist", { recursive: true, force: true });
await cutCompanionFonts();
await bundleRenderer();
await bundleNodeCode();
await collectFontLicences();
