import { i18n } from "@lingui/core";
import type { Host, SaveWrite } from "../../host/host";
import { dismiss, notify } from "../system/notices";

/** A save with changes that the disk has not yet confirmed. */
export interface Unsaved {
  readonly name: string;
  toWrite(): SaveWrite;
}

const retryMs = 3000;

/**
 * Sends all that changed in one turn of the event loop to the host as one write, which is kept whole or not at all.
 * So saves that change together, such as a game's ending and its records, can never disagree after a kill.
 */
export class SaveWriter {
  /** Each with the number of its latest change. */
  private readonly unsaved = new Map<Unsaved, number>();
  private changeCount = 0;
  private nextWrite: Promise<boolean> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private warning: string | undefined;

  constructor(private readonly host: Host) {}

  add(save: Unsaved): void {
    this.unsaved.set(save, ++this.changeCount);
    void this.flush();
  }

  forget(isUnwanted: (name: string) => boolean): void {
    for (const save of this.unsaved.keys()) if (isUnwanted(save.name)) this.unsaved.delete(save);
  }

  /** Resolves to whether every change so far is on the disk. */
  flush(): Promise<boolean> {
    return (this.nextWrite ??= Promise.resolve().then(() => this.write()));
  }

  private async write(): Promise<boolean> {
    this.nextWrite = undefined;
    clearTimeout(this.retry);
    const sent = [...this.unsaved];
    try {
      if (sent.length > 0)
        await this.host.request("writeSaves", { writes: sent.map(([save]) => save.toWrite()) });
    } catch {
      this.reportFailure();
      return false;
    }
    for (const [save, change] of sent) if (this.unsaved.get(save) === change) this.unsaved.delete(save);
    if (this.warning) dismiss(this.warning);
    this.warning = undefined;
    return true;
  }

  private reportFailure(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => void this.flush(), retryMs);
    if (this.warning) return;
    this.warning = i18n.t(
      "Progress could not be saved: the disk may be full or read-only. You can play on, and saving is tried again.",
    );
    notify(this.warning, "warning");
  }
}
