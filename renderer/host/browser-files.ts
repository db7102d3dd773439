import { type FileKind, fileKinds, type OpenedFile } from "../../electron/file-kinds";

export async function readPickedFile(file: File, kind: FileKind): Promise<OpenedFile> {
  const { name } = file;
  if (file.size > fileKinds[kind].maxBytes) return { name, problem: "too-large" };
  return file.text().then(
    (text) => ({ name, text }),
    (): OpenedFile => ({ name, problem: "unreadable" }),
  );
}

export function chooseFile(kind: FileKind): Promise<OpenedFile | undefined> {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = fileKinds[kind].extensions.map((extension) => `.${extension}`).join();
  return new Promise((resolve) => {
    input.onchange = () => resolve(input.files?.[0] && readPickedFile(input.files[0], kind));
    input.oncancel = () => resolve(undefined);
    input.click();
  });
}

export function download(name: string, text: string): boolean {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
  return true;
}

/** The level given to `tiltcade --web FILE`. A reload on any route leaves the player where they were. */
export function servedFile(): OpenedFile | undefined {
  const content = document.querySelector<HTMLMetaElement>("meta[name=opened-file]")?.content;
  return content && !location.hash ? (JSON.parse(decodeURIComponent(content)) as OpenedFile) : undefined;
}
