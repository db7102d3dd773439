import { i18n } from "@lingui/core";
import { signal, type Signal } from "@preact/signals";
import type { SaveCopies, SaveWrite } from "../../host/host";
import { freshSeed } from "../ids/game-id";
import { notify } from "../system/notices";
import { bestOf, decode, type SaveFormat, type SaveReader, versionOf, wrap } from "./format";
import type { SaveWriter, Unsaved } from "./writer";

/** One save, opened from its two copies. It never overwrites a file that it could not understand. */
export class SaveFile<Data> implements Unsaved {
  /** Whether it was opened from a good copy, and did not start afresh. */
  readonly wasFound: boolean;
  private readonly data: Signal<Data>;
  private readonly asides: SaveWrite["asides"] = [];
  private isLocked = false;

  constructor(
    readonly name: string,
    private readonly format: SaveFormat<Data>,
    copies: SaveCopies,
    private readonly writer: SaveWriter,
    readOthers: SaveReader,
    private readonly warn = warnPlayer,
  ) {
    const found = (["main", "backup"] as const).flatMap((copy) => {
      const text = copies[copy];
      if (text === undefined) return [];
      return [{ copy, ...(text === null ? { kind: "unreadable" as const } : decode(format, text)) }];
    });
    const good = found.find((each) => each.kind === "good");
    const salvaged = found.find((each) => each.kind === "salvaged");
    const damaged = found.filter(({ kind }) => kind === "damaged" || kind === "salvaged");
    const label = format.label();
    this.wasFound = good !== undefined;
    const { stored, data } = bestOf(format, found, readOthers);
    this.data = signal(data);
    if (good && good.version < versionOf(format))
      this.asides.push({ copy: good.copy, suffix: `version-${good.version}` });

    if (found.some(({ kind }) => kind === "newer")) {
      this.lock(
        i18n.t(
          "The save “{label}” came from a newer Tiltcade and is left untouched. Update to use it; until then it is not saved to.",
          { label },
        ),
      );
    } else if (found.some(({ kind }) => kind === "unreadable")) {
      this.lock(
        i18n.t(
          "The save “{label}” could not be read and is left untouched. Until it can be, it is not saved to.",
          { label },
        ),
      );
    } else if (damaged.length > 0) {
      this.warn(
        good
          ? i18n.t("The save “{label}” was damaged and has been set aside. The last good copy was loaded.", {
              label,
            })
          : salvaged
            ? i18n.t(
                "Part of the save “{label}” was damaged and is left out. The rest was loaded, and a copy of the whole has been set aside.",
                { label },
              )
            : i18n.t(
                "The save “{label}” was damaged and has been set aside. There was no good copy, so it starts afresh.",
                { label },
              ),
      );
      for (const { copy } of damaged) this.asides.push({ copy, suffix: `damaged-${freshSeed()}` });
      writer.add(this);
    } else if (data !== stored && JSON.stringify(data) !== JSON.stringify(stored)) {
      // Saved now, since the replay that it was worked out from may be replaced by the next game.
      writer.add(this);
    }
  }

  /** Reading this in a component follows its changes. */
  get value(): Data {
    return this.data.value;
  }

  /** Takes effect at once, and reaches the disk soon after. */
  set(data: Data): void {
    if (!this.isLocked) this.writer.add(this);
    this.data.value = data;
  }

  patch(changes: Partial<Data>): void {
    this.set({ ...this.data.peek(), ...changes });
  }

  toWrite(): SaveWrite {
    return {
      name: this.name,
      text: JSON.stringify(wrap(this.format, this.data.peek())),
      asides: this.asides,
    };
  }

  private lock(reason: string): void {
    this.isLocked = true;
    this.warn(reason);
  }
}

/** A save opens on first use, which may be in the middle of rendering. */
function warnPlayer(text: string): void {
  queueMicrotask(() => notify(text, "warning"));
}
