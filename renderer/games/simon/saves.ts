import { i18n } from "@lingui/core";
import * as v from "valibot";
import type { Result } from "../../engine/results/result";
import { shortText } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import { challenges, type Pad } from "./rules/challenges";
import { drawSequence, setupEntries, simonModes, type SimonSetup, type SimonState } from "./rules/game";

const optionsSchema = v.object({
  mode: v.optional(v.picklist(simonModes), "classic"),
  goal: setupEntries.goal,
  players: setupEntries.players,
  /** 0 turns the limit off. */
  pressLimitMs: v.picklist([3000, 6000, 10_000, 0]),
});

export const options = new Save<v.InferOutput<typeof optionsSchema>>("player", {
  name: "simon-options",
  label: () => i18n.t("Simon Says: options"),
  // Version 2 may name more modes.
  migrations: [(chosen) => chosen],
  schema: optionsSchema,
  empty: { mode: "classic", goal: 8, players: 2, pressLimitMs: 3000 },
});

/** The longest sequence of 1978, which need not be that of the best game: a short win outranks a long loss. */
export const longest = new Save<Pad[]>("player", {
  name: "simon-longest",
  label: () => i18n.t("Simon Says: longest sequence"),
  schema: v.array(v.picklist([0, 1, 2, 3])),
  empty: [],
});

/** By the number of each challenge that has been won: the most hearts that were left. */
export const stars = new Save<Record<string, number>>("player", {
  name: "simon-stars",
  label: () => i18n.t("Simon Says: stars"),
  schema: v.record(shortText, v.picklist([1, 2, 3])),
  empty: {},
});

export function nextChallenge(): number {
  return Math.max(1, challenges.findIndex((_, index) => !stars.value[index + 1]) + 1);
}

export function keepProgress(
  { setup, won, purpose, score = 0 }: Result<SimonSetup>,
  saves: OwnerSaves,
  { hearts }: SimonState,
): void {
  const earned = saves.file(stars.format);
  if (setup.mode === "challenge" && won && purpose.kind !== "shared")
    earned.patch({ [score]: Math.max(hearts, earned.value[score] ?? 0) });
  const file = saves.file(longest.format);
  if (setup.mode === "1978" && score > file.value.length) file.set(drawSequence(setup, score));
}
