import * as v from "valibot";
import { entryMigration, type Migration, migration } from "../saves/format";
import { eachValue, type RecordingMigration, recordingMigration } from "./migrations";

/** A set-up did not name its rules. */
export function recordingFromVersion1(own: RecordingMigration): Migration {
  return migration(v.looseObject({ setup: v.looseObject({ seed: v.string() }) }), (old) =>
    recordingMigration(own)({ ...old, setup: { ...old.setup, rulesVersion: 1 } }),
  );
}

const oldGame = v.object({
  setup: v.looseObject({ seed: v.string() }),
  moves: v.array(v.unknown()),
  undone: v.array(v.unknown()),
  hinted: v.boolean(),
  elapsedMs: v.number(),
  over: v.boolean(),
  counted: v.picklist(["no", "lost", "won"]),
});

/** A slot named as its game's seed held a daily. */
function attemptInSlot(slot: string, own: RecordingMigration): Migration {
  return migration(oldGame, ({ setup, moves, undone, hinted, elapsedMs, over, counted }) => {
    const isDaily = slot === setup.seed && v.is(v.pipe(v.string(), v.isoDate()), slot);
    // A win could be undone, and what follows that is a new attempt.
    const isRecorded = counted === "lost" || (counted === "won" && over);
    return recordingFromVersion1(own)({
      setup,
      moves,
      undone,
      id: slot,
      purpose: isDaily ? { kind: "daily", date: slot } : { kind: "play" },
      // "Continue" meant the main slot.
      openedAt: Number(slot === "main"),
      hasBegun: moves.length + undone.length > 0,
      isOver: over,
      hinted,
      typed: "",
      timeMs: elapsedMs,
      recorded: isRecorded ? { won: counted === "won", timeMs: elapsedMs } : undefined,
    });
  });
}

/** Games were kept in named slots, the latest last. */
export function attemptsFromVersion1(own: RecordingMigration): Migration {
  return migration(v.record(v.string(), v.unknown()), (slots) =>
    Object.entries(slots).map(([slot, game]) => entryMigration(attemptInSlot(slot, own))(game)),
  );
}

/** A best did not say whether it was a win. It is taken for one if the mode was ever won. */
export const recordsFromVersion1: Migration = eachValue(
  migration(v.looseObject({ won: v.number(), best: v.optional(v.number()) }), (record) => ({
    ...record,
    best: record.best === undefined ? undefined : { score: record.best, won: record.won > 0 },
  })),
);
