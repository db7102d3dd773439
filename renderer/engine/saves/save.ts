import { signal } from "@preact/signals";
import type { SaveFormat, SaveReader } from "./format";
import type { SaveFile } from "./save-file";
import type { OwnerSaves, SaveStore } from "./store";

export interface SavesInUse {
  store: SaveStore;
  device: OwnerSaves;
  player: OwnerSaves;
}

const inUse = signal<SavesInUse | undefined>(undefined);

export function putSavesInUse(saves: SavesInUse): void {
  inUse.value = saves;
}

export function savesInUse(): SavesInUse {
  if (!inUse.value) throw new Error("The saves are not loaded yet");
  return inUse.value;
}

/** A save of the device or of whoever is playing. Reading `value` in a component follows its changes. */
export class Save<Data> {
  constructor(
    private readonly scope: "device" | "player",
    readonly format: SaveFormat<Data>,
  ) {}

  get value(): Data {
    return this.file.value;
  }

  set(data: Data): void {
    this.file.set(data);
  }

  patch(changes: Partial<Data>): void {
    this.file.patch(changes);
  }

  private get file(): SaveFile<Data> {
    return savesInUse()[this.scope].file(this.format);
  }
}

/** Reads the saves of whoever is playing. */
export const readOwn: SaveReader = (format) => savesInUse().player.read(format);
