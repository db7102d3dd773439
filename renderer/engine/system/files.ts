import { i18n } from "@lingui/core";
import { type FileKind, fileKinds, type FileProblem } from "../../host/host";
import { graphemesOf, shortened, tidyName } from "../text/plain-text";

/** Windows reserves these file names for devices, whatever the extension. */
const deviceName = /^(?:con|prn|aux|nul|(?:com|lpt)\d)$/i;

/** A name that every system allows for a file. A letter keeps its marks, without which many scripts cannot be read. */
export function fileNameFor(title: string, extension: string): string {
  const letters = graphemesOf(tidyName(title)).filter((letter) => /^[\p{L}\p{N} _-]/u.test(letter));
  const stem = shortened(letters.join("").trim(), 60).trim();
  return `${stem.replace(deviceName, "$&_") || i18n.t("Untitled")}.${extension}`;
}

export function describeFileProblem(problem: FileProblem, kind: FileKind): string {
  const { limit } = fileKinds[kind];
  return {
    missing: i18n.t("there is no such file"),
    denied: i18n.t("you have no permission to read it"),
    "not-a-file": i18n.t("this is not an ordinary file"),
    unreadable: i18n.t("this is not a file that can be read"),
    "too-large":
      kind === "level"
        ? i18n.t("line 1, column 1: the file is larger than the limit of {limit}", { limit })
        : i18n.t("the file is larger than the limit of {limit}", { limit }),
  }[problem];
}
