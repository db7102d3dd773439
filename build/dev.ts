import { createServer } from "vite";
import { findDesktop, runDesktop } from "../cli/desktop";
import { bundleNodeCode } from "./bundles";
import { cutCompanionFonts } from "./companion-fonts";

await cutCompanionFonts();
const server = await (await createServer({ server: { host: "127.0.0.1" } })).listen();
const address = server.resolvedUrls?.local[0] ?? "";
const desktop = findDesktop(process.cwd());

if ("problem" in desktop) {
  console.log(`${desktop.problem}, so open ${address} in a browser.`);
} else {
  await bundleNodeCode();
  process.exitCode = (await runDesktop(desktop.binary, [".", `--dev-server=${address}`])).status;
  await server.close();
}
