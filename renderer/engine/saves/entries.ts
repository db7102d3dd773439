import * as v from "valibot";
import { mapValues } from "../rules/lists";

// A save's schema says what its entries are: the fields of its outermost object, the items of a list and the values
// of a table, or of a table within a table. Any other object is one entry. The two marks below say otherwise.

type Schema = v.GenericSchema<unknown, unknown>;

/** As much of Valibot's schemas as it takes to find their parts. */
interface Shape extends Schema {
  item?: Shape;
  key?: Shape;
  value?: Shape;
  entries?: Record<string, Shape>;
  wrapped?: Shape;
  division?: "whole" | "fields";
}

/** Marks a list that would mean something else with an item missing. */
export function oneEntry<Own extends Schema>(schema: Own): Own {
  return { ...schema, division: "whole" };
}

/** Marks an object whose optional fields are each an entry. */
export function separateFields<Own extends Schema>(schema: Own): Own {
  return { ...schema, division: "fields" };
}

export function isTable(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

/**
 * The data without the entries that fail the schema, or undefined if no entry is left.
 * A field that fails takes its value from `empty`.
 */
export function readableEntries(schema: Schema, data: unknown, empty: unknown): unknown {
  return isTable(empty) && schema.type === "object"
    ? readableFields(schema, data, empty)
    : readablePart(schema, data);
}

function readablePart(schema: Shape, data: unknown): unknown {
  if (v.safeParse(schema, data).success) return data;
  const { item, key, value, wrapped, division } = schema;
  if (division === "whole") return undefined;
  if (division === "fields") return unlessEmpty(readableFields(schema, data, {}));
  if (wrapped) return readablePart(wrapped, data);
  if (item && Array.isArray(data)) return unlessEmpty(data.filter((each) => v.is(item, each)));
  if (!key || !value || !isTable(data)) return undefined;
  const named = Object.entries(data).filter(([name]) => v.is(key, name));
  return unlessEmpty(withoutGaps(mapValues(Object.fromEntries(named), (each) => readablePart(value, each))));
}

function readableFields(
  { entries = {} }: Shape,
  data: unknown,
  empty: Record<string, unknown>,
): object | undefined {
  if (!isTable(data)) return undefined;
  const fields = Object.entries(entries).map(
    ([name, field]) => [name, readablePart(field, data[name])] as const,
  );
  return { ...empty, ...withoutGaps(Object.fromEntries(fields)) };
}

function withoutGaps(table: Record<string, unknown>): object {
  return Object.fromEntries(Object.entries(table).filter(([, each]) => each !== undefined));
}

function unlessEmpty(entries: object | undefined): object | undefined {
  return entries && Object.keys(entries).length > 0 ? entries : undefined;
}
