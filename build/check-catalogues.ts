import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = "assets/translations";

function catalogues(): string {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".po"))
    .map((file) => file + readFileSync(join(folder, file), "utf8"))
    .join();
}

const before = catalogues();
execSync("npm run -s messages");
if (catalogues() !== before) {
  console.error(`The catalogues in ${folder} were stale. They are now up to date: commit them.`);
  process.exitCode = 1;
}
