import { i18n } from "@lingui/core";
import * as v from "valibot";
import {
  bestOf,
  type Decoded,
  type Newcomer,
  type SaveFormat,
  type SaveReader,
  shortText,
  unwrap,
  wrap,
} from "./format";

const fileFormat: SaveFormat<{ id?: string; name: string; saves: Record<string, unknown> }> = {
  name: "tiltcade-player",
  label: () => i18n.t("Player"),
  schema: v.object({ id: v.optional(shortText), name: shortText, saves: v.record(shortText, v.unknown()) }),
  empty: { name: "", saves: {} },
};

export type PlayerSaves = [format: SaveFormat<unknown>, data: unknown][];

export function writePlayerFile({ id, name }: Newcomer["former"], saves: PlayerSaves): string {
  return JSON.stringify(
    wrap(fileFormat, {
      id,
      name,
      saves: Object.fromEntries(saves.map(([format, data]) => [format.name, wrap(format, data)])),
    }),
  );
}

/**
 * Checks the whole file before any of it is used. Throws a message that names the cause.
 * A bad entry is left out, and its save is listed in `incomplete`.
 */
export function readPlayerFile(
  text: string,
  formats: SaveFormat<unknown>[],
): { id?: string; name: string; saves: PlayerSaves; incomplete: SaveFormat<unknown>[] } {
  const file = unwrapped(fileFormat, envelopeIn(text), i18n.t("it is damaged"));
  if (file.kind !== "good") throw new Error(i18n.t("it is damaged"));
  const found = Object.entries(file.data.saves).map(([key, envelope]) => readSave(key, envelope, formats));
  const read: SaveReader = <Data>(format: SaveFormat<Data>) => {
    const copies = found.flatMap(([{ name }, decoded]) => (name === format.name ? [decoded] : []));
    return bestOf(format, copies as Decoded<Data>[], read).data;
  };
  return {
    id: file.data.id,
    name: file.data.name,
    saves: found.map(([format]) => [format, read(format)]),
    incomplete: found.flatMap(([format, { kind }]) => (kind === "good" ? [] : [format])),
  };
}

function isLabelled(envelope: unknown, formatName: string): boolean {
  return v.is(v.object({ format: v.literal(formatName) }), envelope);
}

function envelopeIn(text: string): unknown {
  if (text.trim() === "") throw new Error(i18n.t("it is empty"));
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (json.success && isLabelled(json.output, fileFormat.name)) return json.output;
  if (json.success || !text.replaceAll("\0", "").includes(fileFormat.name))
    throw new Error(i18n.t("it is not an exported Tiltcade player"));
  if (/[\0\uFFFD]/.test(text.slice(0, 4))) throw new Error(i18n.t("it is not UTF-8 text"));
  throw new Error(i18n.t("it is damaged or cut short, and is not complete JSON"));
}

function readSave(
  name: string,
  envelope: unknown,
  formats: SaveFormat<unknown>[],
): [SaveFormat<unknown>, Decoded<unknown>] {
  const format = formats.find((each) => each.name === name);
  if (format)
    return [
      format,
      unwrapped(format, envelope, i18n.t("its save “{label}” is damaged", { label: format.label() })),
    ];
  if (!isLabelled(envelope, name)) throw new Error(i18n.t("it is damaged"));
  throw new Error(
    i18n.t("it has a save called “{name}”, which this version of Tiltcade does not know", { name }),
  );
}

/** A version number means something only under the right label: any program's file may have one. */
function unwrapped<Data>(format: SaveFormat<Data>, envelope: unknown, whenDamaged: string): Decoded<Data> {
  if (!isLabelled(envelope, format.name)) throw new Error(whenDamaged);
  const result = unwrap(format, envelope);
  if (result.kind === "good" || result.kind === "salvaged") return result;
  throw new Error(result.kind === "newer" ? i18n.t("it comes from a newer Tiltcade") : whenDamaged);
}
