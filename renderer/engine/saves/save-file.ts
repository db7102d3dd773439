import { type Signal, signal } from "@preact/signals";
import type { Bridge, SaveCopies } from "../../../electron/contract";
import { decode, type SaveFormat, wrap } from "./format";

type Copy = keyof SaveCopies;

export interface SavePorts {
  request: Bridge["request"];
  warn: (text: string) => void;
}

/** One save, opened from its two copies. It never overwrites a file that it could not understand. */
export class SaveFile<Data> {
  readonly data: Signal<Data>;
  private isLocked = false;
  private isFailing = false;
  private damagedCopies: Copy[] = [];
  private repair: Promise<boolean> | undefined;

  constructor(
    private readonly name: string,
    private readonly format: SaveFormat<Data>,
    copies: SaveCopies,
    private readonly ports: SavePorts,
  ) {
    const found = (["main", "backup"] as const).flatMap((copy) => {
      const text = copies[copy];
      if (text === undefined) return [];
      return [{ copy, ...(text === null ? { kind: "unreadable" as const } : decode(format, text)) }];
    });
    const good = found.find((each) => each.kind === "good");
    const damaged = found.filter(({ kind }) => kind === "damaged").map(({ copy }) => copy);
    this.data = signal(good ? good.data : format.empty);

    const subject = `Your saved ${format.label}`;
    if (found.some(({ kind }) => kind === "newer")) {
      this.lock(
        `${subject} came from a newer Tiltcade and is left untouched. Update to use it; until then it is not saved to.`,
      );
    } else if (found.some(({ kind }) => kind === "unreadable")) {
      this.lock(`${subject} could not be read and is left untouched. Until it can be, it is not saved to.`);
    } else if (damaged.length > 0) {
      const outcome = good
        ? "The last good copy was loaded."
        : "There was no good copy, so it starts afresh.";
      ports.warn(`${subject} was damaged and has been set aside. ${outcome}`);
      this.damagedCopies = damaged;
      void this.write(this.data.peek());
    }
  }

  /** Takes effect at once. Resolves to whether it reached the disk, and never rejects. */
  async write(data: Data): Promise<boolean> {
    this.data.value = data;
    if (this.isLocked) return false;
    if (this.damagedCopies.length > 0 && !(await (this.repair ??= this.setDamagedAside())))
      return this.failed();
    try {
      const text = JSON.stringify(wrap(this.format, this.data.peek()));
      await this.ports.request("writeSave", { name: this.name, text });
      this.isFailing = false;
      return true;
    } catch {
      return this.failed();
    }
  }

  private async setDamagedAside(): Promise<boolean> {
    try {
      for (const copy of this.damagedCopies) {
        await this.ports.request("setSaveAside", { name: this.name, copy });
        this.damagedCopies = this.damagedCopies.filter((other) => other !== copy);
      }
      return true;
    } catch {
      this.repair = undefined;
      return false;
    }
  }

  private lock(reason: string): void {
    this.isLocked = true;
    this.ports.warn(reason);
  }

  private failed(): false {
    if (!this.isFailing)
      this.ports.warn("Progress could not be saved: the disk may be full or read-only. You can play on.");
    this.isFailing = true;
    return false;
  }
}
