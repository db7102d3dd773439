import { writeSync } from "node:fs";
import { useCompiledEnglish } from "../../cli/tools/english";
import { folderHost, movesFormat, openSave } from "../support/saves";

// Saves one move after another to two files until it is killed, and prints the count after each that is acknowledged.
useCompiledEnglish();
const { saves, file, write } = await openSave(folderHost(process.argv[2]));
for (;;) {
  const moves = [...file.value, file.value.length];
  saves.file({ ...movesFormat, name: "twin" }).set(moves);
  if (await write(moves)) writeSync(1, `${moves.length}\n`);
}
