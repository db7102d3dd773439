import { i18n } from "@lingui/core";
import * as v from "valibot";
import { at } from "../../engine/lists";
import { migration, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import { TickRecorder } from "../../engine/tick-recorder";
import { inputKinds } from "./rules/match";
import {
  cyclesModes,
  type CyclesOptions,
  type CyclesSetup,
  defaultOptions,
  optionsSchema,
} from "./rules/setup";

export const options = new Save<CyclesOptions & Pick<CyclesSetup, "mode">>("player", {
  name: "cycles-options",
  label: () => i18n.t("Light Cycles: options"),
  schema: v.object({ mode: v.optional(v.picklist(cyclesModes), "arcade"), ...optionsSchema.entries }),
  empty: { mode: "arcade", ...defaultOptions },
});

/** An order was the tick within its stretch times 32, plus the input. */
export const stretchFromVersion1 = migration(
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
