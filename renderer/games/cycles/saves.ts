import { i18n } from "@lingui/core";
import * as v from "valibot";
import { gameFormats, type GameSchemas } from "../../engine/attempts/formats";
import { at, range, sum } from "../../engine/rules/lists";
import { MoveLog } from "../../engine/rules/move-log";
import { type RecordedTicks, recordedTicksSchema, TickRecorder } from "../../engine/rules/tick-recorder";
import { oneEntry } from "../../engine/saves/entries";
import { migration, type SaveReader, shortText, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import { cyclesRules, inputKinds, outcomeFor } from "./rules/match";
import {
  type CyclesOptions,
  type CyclesSetup,
  defaultOptions,
  openModes,
  optionsEntries,
  rivalIn,
  rivals,
  setupSchema,
} from "./rules/setup";

const optionsSchema = v.object({
  mode: v.optional(v.picklist(openModes), "arcade"),
  ...optionsEntries,
  seats: oneEntry(optionsEntries.seats),
  /** Whether keys turn left and right, instead of naming a direction. */
  twoKeys: v.optional(v.boolean(), false),
  /** Whether several people by touch get two large zones each, instead of a pad. */
  zones: v.optional(v.boolean(), true),
  together: v.optional(v.object({ mode: v.picklist(openModes), ...optionsEntries }), () => ({
    ...defaultOptions,
    mode: "frenzy" as const,
    size: "medium" as const,
    speed: "slow" as const,
    seats: [],
  })),
  /** The player last chosen for each seat. A guest is "". */
  seated: v.optional(v.record(shortText, shortText), {}),
});

export type MatchOptions = CyclesOptions & { mode: (typeof openModes)[number] };

/** The options at the top are Quick match's. */
export const options = new Save<v.InferOutput<typeof optionsSchema>>("player", {
  name: "cycles-options",
  label: () => i18n.t("Light Cycles: options"),
  // Version 2 may name more modes, arenas and seats.
  migrations: [(chosen) => chosen],
  schema: optionsSchema,
  empty: v.parse(optionsSchema, defaultOptions),
  onImport: (chosen) => ({ ...chosen, seated: {} }),
});

const careerSchema = v.object({
  // Some saves have counted other wins past the top of the ladder.
  beaten: v.pipe(wholeNumber, v.toMaxValue<number, number>(rivals.length)),
  /** The places on the ladder of those who have been beaten only with help. */
  helpedAgainst: v.optional(v.array(wholeNumber), []),
  /** What is worn: 0 for the plain one, or else a rival's place on the ladder. */
  hull: wholeNumber,
  trail: wholeNumber,
  stabilised: v.boolean(),
});

export const career = new Save<v.InferOutput<typeof careerSchema>>("player", {
  name: "cycles-career",
  label: () => i18n.t("Light Cycles: career"),
  schema: careerSchema,
  empty: { beaten: 0, helpedAgainst: [], hull: 0, trail: 0, stabilised: false },
  withProven(kept, read, isWhole) {
    const beaten = isWhole ? 0 : rivalsBeatenIn(read);
    if (beaten <= kept.beaten) return kept;
    // Only a win without help leaves its score in the records.
    const unhelped = sum(Object.values(read(records).career?.spread ?? {}));
    return {
      ...kept,
      beaten,
      helpedAgainst: range(beaten)
        .map((index) => index + 1)
        .slice(unhelped),
    };
  },
});

/** What the household's board and the trophies count. */
export function rivalsBeatenUnhelped(read: SaveReader): number {
  const { beaten, helpedAgainst } = read(career.format);
  return range(beaten).filter((index) => !helpedAgainst.includes(index + 1)).length;
}

/** An order was the tick within its stretch times 32, plus the input. */
const ticksFromVersion1 = migration(
  v.object({ ticks: v.pipe(wholeNumber, v.maxValue(1_000_000)), orders: v.array(wholeNumber) }),
  ({ ticks, orders }) => {
    const recorder = new TickRecorder(inputKinds);
    for (let tick = 0, next = 0; tick < ticks; tick++) {
      const due = [];
      for (; next < orders.length && at(orders, next) >> 5 <= tick; next++) due.push(at(orders, next) & 31);
      recorder.record(due);
    }
    return recorder.take() ?? { ticks, inputs: "" };
  },
);

export const saved: GameSchemas<CyclesSetup, RecordedTicks> = {
  setup: setupSchema,
  move: recordedTicksSchema,
  fromVersion1: { move: ticksFromVersion1 },
  // A best is the winner's, in whichever seat.
  outcomeOfBest({ setup, moves }) {
    const { state } = new MoveLog(cyclesRules, setup, moves);
    return state.winner === undefined ? undefined : outcomeFor(state, state.winner);
  },
  // The others keep their names, and ride on as guests.
  onImport: (setup, { id, name, former }) => ({
    ...setup,
    players: setup.players?.map((player) =>
      (former.id === undefined ? player.name === former.name : player.id === former.id)
        ? { ...player, id, name }
        : { ...player, id: "" },
    ),
  }),
};
const { attempts, records, replays } = gameFormats("cycles", () => i18n.t("Light Cycles"), saved);

/**
 * How far up the ladder the kept matches are. An ID can name a rival before its turn,
 * so a match counts only if the records hold enough wins to have climbed to it.
 */
function rivalsBeatenIn(read: SaveReader): number {
  const wins = read(records).career?.won ?? 0;
  if (wins === 0) return 0;
  const { last, best } = read(replays).career ?? {};
  const matches = [
    ...read(attempts).filter(({ purpose }) => purpose.kind === "play"),
    ...[last, best].filter((replay) => replay !== undefined),
  ];
  const heights = matches.map(({ setup, moves }) => {
    const rival = rivalIn(setup);
    if (!rival) return 0;
    const { state } = new MoveLog(cyclesRules, setup, moves);
    return rivals.indexOf(rival) + Number(cyclesRules.outcome(state)?.won ?? false);
  });
  return Math.max(0, ...heights.filter((height) => height <= wins));
}
