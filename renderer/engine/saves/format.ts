import * as v from "valibot";
import type { Words } from "../text/words";
import { readableEntries } from "./entries";

/** Takes the data of one version and returns that of the next. It throws if the data is not what it should be. */
export type Migration = (old: unknown) => unknown;

export interface SaveFormat<Data> {
  /** Part of the file's name, and the first field inside it. */
  name: string;
  /** What to call it in a message. */
  label: Words;
  /** One for each released version before the present one, oldest first. */
  migrations?: Migration[];
  schema: v.GenericSchema<unknown, Data>;
  empty: Data;
  /** Adds what the player's saves prove, as this one opens. `isWhole` is false if it was missing or damaged. */
  withProven?(data: Data, read: SaveReader, isWhole: boolean): Data;
  /** For a save that names players. Their IDs mean nothing where it is imported. */
  onImport?(data: Data, newcomer: Newcomer): Data;
}

/** The player that an import makes. */
export interface Newcomer {
  id: string;
  name: string;
  /** Who they were when exported. An older export has no ID. */
  former: { id?: string; name: string };
}

export type Decoded<Data> =
  | { kind: "good"; data: Data; version: number }
  | { kind: "salvaged"; data: Data }
  | { kind: "newer" | "damaged" | "unreadable" };

export const wholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));
export const shortText = v.pipe(v.string(), v.maxLength(200));

const envelopeSchema = v.object({
  format: v.string(),
  version: v.pipe(wholeNumber, v.minValue(1)),
  data: v.unknown(),
});

export type Envelope = v.InferOutput<typeof envelopeSchema>;

/** For a version that only adds to what may be stored. The new number keeps an older release from spoiling it. */
export const unchanged: Migration = (old) => old;

export function migration<Old>(
  oldSchema: v.GenericSchema<unknown, Old>,
  migrate: (old: Old) => unknown,
): Migration {
  return (old) => migrate(v.parse(oldSchema, old));
}

/** An entry that cannot be migrated becomes null. No schema takes that, so it is left out like any bad entry. */
export function entryMigration(migrate: Migration): Migration {
  return (old) => {
    try {
      return migrate(old);
    } catch {
      return null;
    }
  };
}

export function versionOf({ migrations = [] }: SaveFormat<unknown>): number {
  return migrations.length + 1;
}

export function wrap<Data>(format: SaveFormat<Data>, data: Data): Envelope {
  return { format: format.name, version: versionOf(format), data };
}

export function unwrap<Data>(format: SaveFormat<Data>, envelope: unknown): Decoded<Data> {
  const isNewer = v.is(v.object({ version: v.pipe(wholeNumber, v.gtValue(versionOf(format))) }), envelope);
  if (isNewer) return { kind: "newer" };
  if (!v.is(envelopeSchema, envelope) || envelope.format !== format.name) return { kind: "damaged" };
  const { version, data } = envelope;
  try {
    const migrated = (format.migrations ?? [])
      .slice(version - 1)
      .reduce((old, migrate) => migrate(old), data);
    const whole = v.safeParse(format.schema, migrated);
    if (whole.success) return { kind: "good", data: whole.output, version };
    const rest = readableEntries(format.schema, migrated, format.empty);
    return { kind: "salvaged", data: v.parse(format.schema, rest) };
  } catch {
    return { kind: "damaged" };
  }
}

export function decode<Data>(format: SaveFormat<Data>, text: string): Decoded<Data> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return json.success ? unwrap(format, json.output) : { kind: "damaged" };
}

/** The data of a whole copy, or else what is left of a damaged one, with what the other saves prove. */
export function bestOf<Data>(
  format: SaveFormat<Data>,
  copies: readonly Decoded<Data>[],
  read: SaveReader,
): { stored: Data; data: Data } {
  const good = copies.find((each) => each.kind === "good");
  const { data: stored } = good ?? copies.find((each) => each.kind === "salvaged") ?? { data: format.empty };
  return { stored, data: format.withProven?.(stored, read, good !== undefined) ?? stored };
}

/** Reads any of one player's saves. */
export type SaveReader = <Data>(format: SaveFormat<Data>) => Data;
