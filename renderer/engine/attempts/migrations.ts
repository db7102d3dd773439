import * as v from "valibot";
import { mapValues } from "../rules/lists";
import { entryMigration, type Migration, migration, unchanged } from "../saves/format";

/** One change to how a game stores its set-ups and moves. What it leaves out has not changed. */
export interface RecordingMigration {
  setup?: Migration;
  move?: Migration;
}

const moveList = v.array(v.unknown());
const recording = v.looseObject({ setup: v.unknown(), moves: moveList, undone: v.optional(moveList) });
const table = v.record(v.string(), v.unknown());

/** For an attempt or a replay. */
export function recordingMigration({ setup = unchanged, move = unchanged }: RecordingMigration): Migration {
  return migration(recording, (old) => ({
    ...old,
    setup: setup(old.setup),
    moves: old.moves.map((each) => move(each)),
    undone: old.undone?.map((each) => move(each)),
  }));
}

export function eachAttempt(migrate: Migration): Migration {
  return migration(v.array(v.unknown()), (attempts) => attempts.map(entryMigration(migrate)));
}

export function eachValue(migrate: Migration): Migration {
  return migration(table, (values) => mapValues(values, entryMigration(migrate)));
}

/** Replays are kept by mode, and then as the last and the best. */
export function eachReplay(migrate: Migration): Migration {
  return eachValue(eachValue(migrate));
}
