import * as v from "valibot";

export interface SaveFormat<Data> {
  /** Part of the file's name, and the first field inside it. */
  name: string;
  /** What to call it in a message: "maze progress". */
  label: string;
  version: number;
  schema: v.GenericSchema<unknown, Data>;
  empty: Data;
}

export type Decoded<Data> = { kind: "good"; data: Data } | { kind: "newer" | "damaged" };

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const shortText = v.pipe(v.string(), v.maxLength(200));

const envelopeSchema = v.object({
  format: v.string(),
  version: v.pipe(count, v.minValue(1)),
  data: v.unknown(),
});
export type Envelope = v.InferOutput<typeof envelopeSchema>;

export function wrap<Data>(format: SaveFormat<Data>, data: Data): Envelope {
  return { format: format.name, version: format.version, data };
}

export function unwrap<Data>(format: SaveFormat<Data>, envelope: unknown): Decoded<Data> {
  if (v.is(v.object({ version: v.pipe(count, v.gtValue(format.version)) }), envelope))
    return { kind: "newer" };
  if (!v.is(envelopeSchema, envelope) || envelope.format !== format.name) return { kind: "damaged" };
  const parsed = v.safeParse(format.schema, envelope.data);
  return parsed.success ? { kind: "good", data: parsed.output } : { kind: "damaged" };
}

export function decode<Data>(format: SaveFormat<Data>, text: string): Decoded<Data> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return json.success ? unwrap(format, json.output) : { kind: "damaged" };
}
