/** Far more than play can reach, since one save that is refused holds up all the others. */
export const maxSaveLength = 128 * 1024 * 1024;

export const fileKinds = {
  level: { extensions: ["maze", "json", "txt"], maxBytes: 64 * 1024, limit: "64 KiB" },
  player: { extensions: ["json"], maxBytes: maxSaveLength, limit: "128 MiB" },
};

export type FileKind = keyof typeof fileKinds;

export type FileProblem = "missing" | "denied" | "not-a-file" | "too-large" | "unreadable";

export type OpenedFile = { name: string; text: string } | { name: string; problem: FileProblem };
