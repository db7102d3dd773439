import { i18n } from "@lingui/core";
import * as v from "valibot";
import { range } from "../rules/lists";
import { hash } from "../rules/random";
import { type SaveFormat, wholeNumber } from "../saves/format";

const faceCounts = { animals: 12, colours: 8 };

export const faceSchema = v.object({
  animal: v.pipe(wholeNumber, v.ltValue(faceCounts.animals)),
  colour: v.pipe(wholeNumber, v.ltValue(faceCounts.colours)),
});
export type Face = v.InferOutput<typeof faceSchema>;

export const animalNames = (): string[] => [
  i18n.t("Hedgehog"),
  i18n.t("Fox"),
  i18n.t("Rabbit"),
  i18n.t("Bear"),
  i18n.t("Owl"),
  i18n.t("Frog"),
  i18n.t("Cat"),
  i18n.t("Panda"),
  i18n.t("Penguin"),
  i18n.t("Pig"),
  i18n.t("Dog"),
  i18n.t("Mouse"),
];

/** Among the player's own files, so that it travels with an export. The list of players has it too. */
export const faceTag: SaveFormat<Face | null> = {
  name: "face",
  label: () => i18n.t("Face"),
  schema: v.nullable(faceSchema),
  empty: null,
};

/** A player who has not chosen a face gets a default one. The first player's is the hedgehog. */
export function faceOf({ id, face }: { id: string; face?: Face }): Face {
  const luck = id === "p1" ? 0 : hash(id) >>> 0;
  return face ?? { animal: luck % faceCounts.animals, colour: (luck >>> 8) % faceCounts.colours };
}

/** A face that no other player has, if one is left. */
export function freeFace(others: readonly { id: string; face?: Face }[]): Face {
  const unused = (part: keyof Face, count: number): number =>
    range(count).find((each) => others.every((other) => faceOf(other)[part] !== each)) ??
    others.length % count;
  return { animal: unused("animal", faceCounts.animals), colour: unused("colour", faceCounts.colours) };
}
