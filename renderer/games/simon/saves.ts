import { i18n } from "@lingui/core";
import * as v from "valibot";
import { gameFormats, type GameSchemas } from "../../engine/attempts/formats";
import { outcomeOf } from "../../engine/attempts/game-rules";
import type { Result } from "../../engine/results/result";
import { oneEntry } from "../../engine/saves/entries";
import { shortText } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import type { OwnerSaves } from "../../engine/saves/store";
import { challenges, type Pad } from "./rules/challenges";
import {
  drawSequence,
  moveSchema,
  setupEntries,
  setupSchema,
  simonModes,
  type SimonMove,
  simonRules,
  type SimonSetup,
  type SimonState,
} from "./rules/game";

export const saved: GameSchemas<SimonSetup, SimonMove> = {
  setup: setupSchema,
  move: moveSchema,
  outcomeOfBest: (best) => outcomeOf(simonRules, best),
};
const { records, replays } = gameFormats("simon", () => i18n.t("Simon Says"), saved);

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
  schema: oneEntry(v.array(v.picklist([0, 1, 2, 3]))),
  empty: [],
  withProven(pads, read) {
    const length = read(records)["1978"]?.best?.score ?? 0;
    const setup = length > pads.length ? read(replays)["1978"]?.best?.setup : undefined;
    return setup ? drawSequence(setup, length) : pads;
  },
});

const starsSchema = v.record(shortText, v.picklist([1, 2, 3]));

/** By the number of each challenge that has been won without help: the most hearts that were left. */
export const stars = new Save<Record<string, number>>("player", {
  name: "simon-stars",
  label: () => i18n.t("Simon Says: stars"),
  schema: starsSchema,
  empty: {},
  withProven(earned, read, isWhole) {
    const { best, spread = {} } = read(records).challenge ?? {};
    // Older records also counted wins by ID here, which set no best. No record holds the hearts.
    const won = best ? (isWhole ? [best.score] : Object.keys(spread)) : [];
    return { ...Object.fromEntries(won.map((number) => [number, 1])), ...earned };
  },
});

/** The same for helped play. They show on the player's own ladder, and not on the household's board. */
export const helpedStars = new Save<Record<string, number>>("player", {
  name: "simon-helped-stars",
  label: () => i18n.t("Simon Says: stars won with help"),
  schema: starsSchema,
  empty: {},
});

/** For each challenge in turn, with help or without. */
export function starsOnLadder(): number[] {
  return challenges.map((_, index) =>
    Math.max(stars.value[index + 1] ?? 0, helpedStars.value[index + 1] ?? 0),
  );
}

export function nextChallenge(): number {
  return Math.max(1, starsOnLadder().indexOf(0) + 1);
}

export function keepProgress(
  { setup, won, helped, score = 0 }: Result<SimonSetup>,
  saves: OwnerSaves,
  { hearts }: SimonState,
): void {
  const earned = saves.file((helped ? helpedStars : stars).format);
  if (setup.mode === "challenge" && won)
    earned.patch({ [score]: Math.max(hearts, earned.value[score] ?? 0) });
  const file = saves.file(longest.format);
  if (setup.mode === "1978" && !helped && score > file.value.length) file.set(drawSequence(setup, score));
}
