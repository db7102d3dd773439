import { i18n } from "@lingui/core";
import type { Host, SaveCopies } from "../../host/host";
import { bestOf, decode, type SaveFormat, type SaveReader } from "./format";
import { SaveFile } from "./save-file";
import { SaveWriter } from "./writer";

/** The saves of one owner: a player, or the device. Each is parsed when first used. */
export class OwnerSaves {
  private readonly opened = new Map<string, unknown>();
  private readonly peeked = new Map<string, unknown>();

  constructor(
    readonly owner: string,
    private readonly copies: Record<string, SaveCopies> | "unreadable",
    private readonly writer: SaveWriter,
  ) {}

  readonly read: SaveReader = (format) => this.file(format).value;

  /** Whether nothing had ever been saved for this owner. */
  get isNew(): boolean {
    return this.copies !== "unreadable" && Object.keys(this.copies).length === 0;
  }

  /** `warn` hears of whatever is wrong with it, if this is its first use. */
  file<Data>(format: SaveFormat<Data>, warn?: (text: string) => void): SaveFile<Data> {
    const name = `${this.owner}.${format.name}`;
    if (!this.opened.has(name)) {
      // One label, so that an unreadable folder is one warning and not one for each save.
      const file =
        this.copies === "unreadable"
          ? new SaveFile(
              name,
              { ...format, label: () => i18n.t("All progress") },
              { main: null },
              this.writer,
              this.peek,
              warn,
            )
          : new SaveFile(name, format, this.copies[name] ?? {}, this.writer, this.peek, warn);
      this.opened.set(name, file);
    }
    return this.opened.get(name) as SaveFile<Data>;
  }

  /** For a look at a save, such as another player's. It gives what can be read, and neither warns nor writes. */
  readonly peek = <Data>(format: SaveFormat<Data>): Data => {
    const name = `${this.owner}.${format.name}`;
    if (this.opened.has(name)) return this.file(format).value;
    if (!this.peeked.has(name)) {
      const { main, backup } = (this.copies !== "unreadable" && this.copies[name]) || {};
      const decoded = [...new Set([main, backup])].flatMap((text) => (text ? [decode(format, text)] : []));
      this.peeked.set(name, bestOf(format, decoded, this.peek).data);
    }
    return this.peeked.get(name) as Data;
  };
}

/** Every save that the host keeps. An owner's are read once, and then stay, with any changes not yet written. */
export class SaveStore {
  private readonly writer: SaveWriter;
  private readonly opened = new Map<string, Promise<OwnerSaves>>();

  constructor(private readonly host: Host) {
    this.writer = new SaveWriter(host);
  }

  open(owner: string): Promise<OwnerSaves> {
    const saves =
      this.opened.get(owner) ??
      this.host
        .request("readSaves", { owner })
        .catch(() => "unreadable" as const)
        .then((copies) => new OwnerSaves(owner, copies, this.writer));
    this.opened.set(owner, saves);
    return saves;
  }

  owners(): Promise<string[]> {
    return this.host.request("listOwners", undefined).catch(() => []);
  }

  /** Resolves to whether every change so far is on the disk. */
  flush(): Promise<boolean> {
    return this.writer.flush();
  }

  /** Forgets an owner's saves, with any changes not yet written. */
  close(owner: string): void {
    this.opened.delete(owner);
    this.writer.forget((name) => name.startsWith(`${owner}.`));
  }

  /** Resolves to whether the owner's files are gone. */
  remove(owner: string): Promise<boolean> {
    this.close(owner);
    return this.host.request("removeSaves", { owner }).then(
      () => true,
      () => false,
    );
  }
}
