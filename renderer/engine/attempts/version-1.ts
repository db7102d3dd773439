import * as v from "valibot";
import { mapValues } from "../rules/lists";
import { type Migration, migration } from "../saves/format";

/** A game's own part of a migration. What it leaves out has not changed. */
export interface RecordingMigration {
  setup?: Migration;
  move?: Migration;
}

const oldRecording = v.object({ setup: v.looseObject({ seed: v.string() }), moves: v.array(v.unknown()) });

const unchanged: Migration = (old) => old;

function migrated(
  old: v.InferOutput<typeof oldRecording>,
  { setup = unchanged, move = unchanged }: RecordingMigration,
): object {
  return { setup: setup({ ...old.setup, rulesVersion: 1 }), moves: old.moves.map((each) => move(each)) };
}

const oldGame = v.object({
  ...oldRecording.entries,
  undone: v.array(v.unknown()),
  hinted: v.boolean(),
  elapsedMs: v.number(),
  over: v.boolean(),
  counted: v.picklist(["no", "lost", "won"]),
});

/** Games were kept in named slots, the latest last. A slot named as its game's seed held a daily. */
export function attemptsFromVersion1(own: RecordingMigration): Migration {
  return migration(v.record(v.string(), oldGame), (slots) =>
    Object.entries(slots).map(([slot, game]) => {
      const isDaily = slot === game.setup.seed && v.is(v.pipe(v.string(), v.isoDate()), slot);
      // A win could be undone, and what follows that is a new attempt.
      const isRecorded = game.counted === "lost" || (game.counted === "won" && game.over);
      return {
        ...migrated(game, own),
        undone: game.undone.map((each) => (own.move ?? unchanged)(each)),
        id: slot,
        purpose: isDaily ? { kind: "daily", date: slot } : { kind: "play" },
        // "Continue" meant the main slot.
        openedAt: Number(slot === "main"),
        hasBegun: game.moves.length + game.undone.length > 0,
        isOver: game.over,
        hinted: game.hinted,
        typed: "",
        timeMs: game.elapsedMs,
        recorded: isRecorded ? { won: game.counted === "won", timeMs: game.elapsedMs } : undefined,
      };
    }),
  );
}

/** A best did not say whether it was a win. It is taken for one if the mode was ever won. */
export const recordsFromVersion1: Migration = migration(
  v.record(v.string(), v.looseObject({ won: v.number(), best: v.optional(v.number()) })),
  (records) =>
    mapValues(records, (record) => ({
      ...record,
      best: record.best === undefined ? undefined : { score: record.best, won: record.won > 0 },
    })),
);

export function replaysFromVersion1(own: RecordingMigration): Migration {
  return migration(
    v.record(v.string(), v.object({ last: oldRecording, best: v.optional(oldRecording) })),
    (modes) =>
      mapValues(modes, ({ last, best }) => ({
        last: migrated(last, own),
        best: best && migrated(best, own),
      })),
  );
}
