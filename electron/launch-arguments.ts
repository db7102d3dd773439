import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The level named on a command line. Chromium mixes in its own switches, and Linux desktops pass URLs. */
export function levelPathIn(argv: string[], workingFolder: string, isPackaged: boolean): string | undefined {
  // Unpackaged, the first word after the program is the app's folder.
  const argument = argv.filter((word) => !word.startsWith("-"))[isPackaged ? 1 : 2];
  if (argument === undefined) return undefined;
  return argument.startsWith("file:///") ? fileURLToPath(argument) : resolve(workingFolder, argument);
}
