import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { planDist } from "./dist-plan";
import { findHomepage } from "./homepage";
import { signingArguments } from "./windows/signing";

const builder = createRequire(import.meta.url).resolve("electron-builder/cli.js");
const { args, leavesOutDeb } = planDist(process.argv.slice(2), process.platform, findHomepage());
args.push(...signingArguments(process.env));

// tsx lets electron-builder load a hook that is written in TypeScript.
const { status } = spawnSync(process.execPath, ["--import", "tsx", builder, ...args], { stdio: "inherit" });
if (leavesOutDeb) {
  console.log(
    "\nThe deb was left out: it must name a homepage, and this checkout has no remote that gives one." +
      "\nTo build it, set TILTCADE_HOMEPAGE to the project's web address.",
  );
}
process.exitCode = status ?? 1;
