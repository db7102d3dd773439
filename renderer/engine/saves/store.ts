import { signal } from "@preact/signals";
import { host, type SaveCopies } from "../../host/host";
import { notify } from "../notices";
import type { SaveFormat } from "./format";
import { SaveFile, type SavePorts } from "./save-file";

const ports: SavePorts = {
  request: (name, payload) => host.request(name, payload),
  // A save opens on first use, which may be in the middle of rendering.
  warn: (text) => queueMicrotask(() => notify(text, "warning")),
};

/** The saves of one owner: a player, or the device. Each is parsed when first used. */
export class Locker {
  private readonly opened = new Map<string, unknown>();

  constructor(
    readonly owner: string,
    private readonly copies: Record<string, SaveCopies> | "unreadable" = {},
  ) {}

  static async open(owner: string): Promise<Locker> {
    return new Locker(owner, await host.request("readSaves", { owner }).catch(() => "unreadable" as const));
  }

  file<Data>(format: SaveFormat<Data>): SaveFile<Data> {
    const name = `${this.owner}.${format.name}`;
    if (!this.opened.has(name)) {
      const file =
        this.copies === "unreadable"
          ? new SaveFile(name, { ...format, label: "progress" }, { main: null }, ports)
          : new SaveFile(name, format, this.copies[name] ?? {}, ports);
      this.opened.set(name, file);
    }
    return this.opened.get(name) as SaveFile<Data>;
  }
}

export const lockers = { device: signal(new Locker("device")), player: signal(new Locker("p1")) };

/** A save of the device or of whoever is playing. Reading `value` in a component follows its changes. */
export class Save<Data> {
  constructor(
    private readonly scope: keyof typeof lockers,
    readonly format: SaveFormat<Data>,
  ) {}

  get value(): Data {
    return lockers[this.scope].value.file(this.format).data.value;
  }

  set(data: Data): void {
    void lockers[this.scope].peek().file(this.format).write(data);
  }

  patch(changes: Partial<Data>): void {
    this.set({ ...this.value, ...changes });
  }
}
