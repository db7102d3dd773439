import { writeSync } from "node:fs";
import { openSave } from "../support/saves";

// Saves one move after another until it is killed, and prints the count after each that is acknowledged.
const { file } = await openSave(process.argv[2]);
for (;;) {
  const moves = [...file.data.value, file.data.value.length];
  if (await file.write(moves)) writeSync(1, `${moves.length}\n`);
}
