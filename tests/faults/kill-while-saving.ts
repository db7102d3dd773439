import assert from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { useCompiledEnglish } from "../../cli/tools/english";
import { range } from "../../renderer/engine/rules/lists";
import { Random } from "../../renderer/engine/rules/random";
import { scratchFolder } from "../support/files";
import { folderHost, movesFormat, openSave, warnings } from "../support/saves";

useCompiledEnglish();
const kills = Number(process.argv[2] ?? 200);
const random = new Random("kills");
const folder = scratchFolder();
let acknowledged = 0;

for (let kill = 0; kill < kills; kill++) {
  const saver = spawn(process.execPath, ["--import", "tsx", "tests/faults/saver.ts", folder], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  let printed = "";
  saver.stdout.on("data", (chunk) => (printed += chunk));
  await once(saver.stdout, "data");
  await delay(random.below(60));
  saver.kill("SIGKILL");
  await once(saver, "close");

  acknowledged = Number(printed.trim().split("\n").at(-1));
  const { saves, file } = await openSave(folderHost(folder));
  assert.deepEqual(warnings(), []);
  assert.deepEqual(file.value.slice(0, acknowledged), range(acknowledged));
  assert.deepEqual(saves.file({ ...movesFormat, name: "twin" }).value, file.value);
}
console.log(
  `${kills} kills: both saves opened and agreed each time, with all ${acknowledged} acknowledged moves.`,
);
