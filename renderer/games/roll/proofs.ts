import { i18n } from "@lingui/core";
import * as v from "valibot";
import { shortText, wholeNumber } from "../../engine/saves/format";
import { Save } from "../../engine/saves/save";
import { ownRecordKey } from "./course-id";
import type { Layout, RollSetup } from "./rules/game";
import { medalTimesOfMaker } from "./rules/medals";

const mostKept = 500;

/** In hundredths of a second. `pilot` is null if the Hare found no way, and missing if it has not tried. */
const proofSchema = v.pipe(
  v.object({ pilot: v.optional(v.nullable(wholeNumber)), maker: v.optional(wholeNumber) }),
  v.check(({ pilot, maker }) => pilot !== undefined || maker !== undefined),
);
type Proof = v.InferOutput<typeof proofSchema>;

/** What is known of own courses, by record key. It is the device's, so a course on the shelf has its maker's medals. */
export const proofs = new Save<Record<string, Proof>>("device", {
  name: "roll-proofs",
  label: () => i18n.t("Roll: times of own courses"),
  schema: v.record(shortText, proofSchema),
  empty: {},
});

export const proofOf = (course: Layout): Proof => proofs.value[ownRecordKey(course)] ?? {};

export function noteProof(course: Layout, proof: Proof): void {
  const key = ownRecordKey(course);
  const { [key]: before, ...others } = proofs.value;
  proofs.set(
    Object.fromEntries([...Object.entries(others).slice(1 - mostKept), [key, { ...before, ...proof }]]),
  );
}

/** Keeps the maker's best time. A run is the maker's if it was started from the editor or from My levels. */
export function noteFinish(setup: RollSetup, time: number): void {
  const isMakers = setup.mode === "board" && (setup.origin === "editor" || setup.origin === "mine");
  if (isMakers && time < (proofOf(setup).maker ?? Infinity)) noteProof(setup, { maker: time });
}

/** Where the Hare has no time, the maker's sets the medals. */
export function provenTimes(course: Layout): Pick<RollSetup, "pilotTime" | "medalTimes"> {
  const { pilot = null, maker } = proofOf(course);
  return {
    pilotTime: pilot,
    medalTimes: pilot === null && maker !== undefined ? medalTimesOfMaker(maker) : undefined,
  };
}
