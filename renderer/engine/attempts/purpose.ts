import * as v from "valibot";

export const purposeSchema = v.variant("kind", [
  v.object({ kind: v.literal("play") }),
  // Opened by its ID.
  v.object({ kind: v.literal("shared") }),
  v.object({
    kind: v.literal("daily"),
    date: v.pipe(v.string(), v.isoDate()),
    /** Which daily it is, where that is not the game's own ID. */
    key: v.optional(v.string()),
    /** Whether its first move came after its day. */
    isLate: v.optional(v.boolean()),
  }),
  // A daily game that already has its result.
  v.object({ kind: v.literal("practice") }),
  // A level tried out from an editor.
  v.object({ kind: v.literal("test") }),
]);

/** What a game is played for. */
export type Purpose = v.InferOutput<typeof purposeSchema>;

export function isDailyOrPractice({ kind }: Purpose): boolean {
  return kind === "daily" || kind === "practice";
}

export function isCounted({ kind }: Purpose): boolean {
  return kind !== "practice" && kind !== "test";
}

/** The purpose of playing the same set-up once more. */
export function purposeOfRetry(purpose: Purpose): Purpose {
  return purpose.kind === "daily" ? { kind: "practice" } : purpose;
}

/** The purpose of a game whose first move is made on this date. */
export function begunOn(purpose: Purpose, today: string): Purpose {
  return purpose.kind === "daily" && purpose.date < today ? { ...purpose, isLate: true } : purpose;
}

/** Whoever opens a secret by its ID may have seen it. Such a game counts as played, and earns nothing. */
export function mayBeKnown({ kind }: Purpose, mode: { hasSecret?: boolean } | undefined): boolean {
  return kind === "shared" && mode?.hasSecret === true;
}
