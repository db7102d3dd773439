import { readFile, stat, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { noSensor, type Sensor } from "./sensor";

/** How long "no sensor" is remembered. It expires because a driver may be installed later. */
const absenceLastsMs = 7 * 24 * 60 * 60 * 1000;

type SearchResult = "found" | "none";

async function recall(path: string): Promise<SearchResult | undefined> {
  try {
    const [text, { mtimeMs }] = await Promise.all([readFile(path, "utf8"), stat(path)]);
    if (text === "found") return text;
    return text === "none" && Math.abs(Date.now() - mtimeMs) < absenceLastsMs ? text : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Skips the search on a PC where it recently found no sensor. A PC that has ever given a reading is always
 * searched, since its sensor can be missing for a moment after sleep.
 */
export function rememberAbsence(sensor: Sensor, path: string): Sensor {
  return (report, note, signal) => {
    void recall(path).then((recalled) => {
      if (signal.aborted) return;
      if (recalled === "none") {
        note(`No sensor was found within the last week. To look again now, delete ${basename(path)}.`);
        report(noSensor);
        return;
      }
      let known: SearchResult | undefined = recalled;
      const keep = (finding: SearchResult): void => {
        if (known === "found") return;
        known = finding;
        writeFile(path, finding).catch((error: unknown) => note(String(error)));
      };
      sensor(
        (event) => {
          if (event.kind === "reading") keep("found");
          if (event.kind === "none") keep("none");
          report(event);
        },
        note,
        signal,
      );
    });
  };
}
