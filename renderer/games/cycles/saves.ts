import { i18n } from "@lingui/core";
import * as v from "valibot";
import { at } from "../../engine/rules/lists";
import { TickRecorder } from "../../engine/rules/tick-recorder";
import { migration, shortText, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import { inputKinds } from "./rules/match";
import { type CyclesOptions, defaultOptions, openModes, optionsEntries, rivals } from "./rules/setup";

const optionsSchema = v.object({
  mode: v.optional(v.picklist(openModes), "arcade"),
  ...optionsEntries,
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
});

/** `hull` and `trail` are what is worn: 0 for the plain one, or else a rival's place on the ladder. */
export const career = new Save<{ beaten: number; hull: number; trail: number; stabilised: boolean }>(
  "player",
  {
    name: "cycles-career",
    label: () => i18n.t("Light Cycles: career"),
    schema: v.object({
      // Some saves have counted other wins past the top of the ladder.
      beaten: v.pipe(wholeNumber, v.toMaxValue<number, number>(rivals.length)),
      hull: wholeNumber,
      trail: wholeNumber,
      stabilised: v.boolean(),
    }),
    empty: { beaten: 0, hull: 0, trail: 0, stabilised: false },
  },
);

/** An order was the tick within its stretch times 32, plus the input. */
export const ticksFromVersion1 = migration(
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
