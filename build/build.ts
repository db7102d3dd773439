import { bundleNodeCode, bundleRenderer } from "./bundles";

await bundleRenderer();
await bundleNodeCode();
