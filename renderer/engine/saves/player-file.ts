import { i18n } from "@lingui/core";
import * as v from "valibot";
import { type SaveFormat, shortText, unwrap, wrap } from "./format";

const fileFormat: SaveFormat<{ name: string; saves: Record<string, unknown> }> = {
  name: "tiltcade-player",
  label: () => i18n.t("Player"),
  schema: v.object({ name: shortText, saves: v.record(shortText, v.unknown()) }),
  empty: { name: "", saves: {} },
};

export type PlayerSaves = [format: SaveFormat<unknown>, data: unknown][];

export function writePlayerFile(name: string, saves: PlayerSaves): string {
  return JSON.stringify(
    wrap(fileFormat, {
      name,
      saves: Object.fromEntries(saves.map(([format, data]) => [format.name, wrap(format, data)])),
    }),
  );
}

/** Checks the whole file before any of it is used. Throws a message that names the cause. */
export function readPlayerFile(
  text: string,
  formats: SaveFormat<unknown>[],
): { name: string; saves: PlayerSaves } {
  const newer = new Error(i18n.t("it comes from a newer Tiltcade"));
  if (/[\0\uFFFD]/.test(text.slice(0, 4))) throw new Error(i18n.t("it is not UTF-8 text"));
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw new Error(i18n.t("it is not complete JSON"));
  const file = unwrap(fileFormat, json.output);
  if (file.kind !== "good")
    throw file.kind === "newer" ? newer : new Error(i18n.t("it is not an exported Tiltcade player"));

  const saves = Object.entries(file.data.saves).map(([name, envelope]): PlayerSaves[number] => {
    const format = formats.find((each) => each.name === name);
    if (!format) throw newer;
    const save = unwrap(format, envelope);
    if (save.kind !== "good")
      throw save.kind === "newer"
        ? newer
        : new Error(i18n.t("its save “{label}” is damaged", { label: format.label() }));
    return [format, save.data];
  });
  return { name: file.data.name, saves };
}
