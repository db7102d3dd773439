import { i18n } from "@lingui/core";
import { type FileKind, fileKinds, type FileProblem } from "../host/host";

/** A name that every system allows for a file. */
export function fileNameFor(title: string, extension: string): string {
  const stem = title
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .trim()
    .slice(0, 60);
  return `${stem || i18n.t("Untitled")}.${extension}`;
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
