export const maxSaveLength = 8 * 1024 * 1024;

export const fileKinds = {
  level: { label: "Maze level", extensions: ["maze", "json", "txt"], maxBytes: 64 * 1024, limit: "64 KiB" },
  player: { label: "Tiltcade player", extensions: ["json"], maxBytes: maxSaveLength, limit: "8 MiB" },
};

export type FileKind = keyof typeof fileKinds;
export type OpenedFile = { name: string; text: string } | { name: string; problem: string };

export function tooLarge(kind: FileKind): string {
  const cause = `the file is larger than the limit of ${fileKinds[kind].limit}`;
  return kind === "level" ? `line 1, column 1: ${cause}` : cause;
}
