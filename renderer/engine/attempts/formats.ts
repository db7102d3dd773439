import { i18n } from "@lingui/core";
import * as v from "valibot";
import { emptyRecord, type ModeRecord, modeRecordSchema } from "../results/records";
import type { Outcome, Recording } from "../results/result";
import { mapValues } from "../rules/lists";
import { separateFields } from "../saves/entries";
import { type Newcomer, type SaveFormat, shortText, wholeNumber } from "../saves/format";
import type { Words } from "../text/words";
import { eachAttempt, eachReplay, type RecordingMigration, recordingMigration } from "./migrations";
import { purposeSchema } from "./purpose";
import { attemptsFromVersion1, recordingFromVersion1, recordsFromVersion1 } from "./version-1";

/** An attempt as it is stored, without its set-up and moves. */
const attemptEntries = {
  id: shortText,
  purpose: purposeSchema,
  /** Its rank in the order of opening. It is no date, since a clock can be wrong. */
  openedAt: v.number(),
  /** Whether the player has done anything worth keeping. */
  hasBegun: v.boolean(),
  isOver: v.boolean(),
  hinted: v.boolean(),
  /** Whether any of its moves was made with help: a slower game speed, or whatever its set-up gives. */
  helped: v.optional(v.boolean()),
  /** How it was played, where the moves do not tell: by tilt, say, or with a helper. */
  notes: v.optional(v.array(shortText)),
  /** A move that is only partly entered. */
  typed: shortText,
  timeMs: wholeNumber,
  /** What the records hold of it. Undo can reach an ending twice, and this keeps it one attempt. */
  recorded: v.optional(v.object({ won: v.boolean(), timeMs: wholeNumber })),
};

export type AttemptSummary = v.InferOutput<v.ObjectSchema<typeof attemptEntries, undefined>>;

export interface SavedAttempt<Setup, Move> extends AttemptSummary, Recording<Setup, Move> {
  undone: Move[];
}

export interface Replays<Setup, Move> {
  /** Absent only if it could not be read. */
  last?: Recording<Setup, Move>;
  best?: Recording<Setup, Move>;
}

/** How a game's set-ups and moves are stored. */
export interface GameSchemas<Setup, Move> {
  setup: v.GenericSchema<unknown, Setup>;
  move: v.GenericSchema<unknown, Move>;
  /** How those of version 1 become those of version 2. */
  fromVersion1?: RecordingMigration;
  /** Each later change, oldest first. Each raises the version of this game's attempts and replays, and of nothing else. */
  migrations?: RecordingMigration[];
  /** How a best replay ends, from which a lost best is worked out. */
  outcomeOfBest?: (best: Recording<Setup, Move>) => Outcome | undefined;
  /** For set-ups that name players. */
  onImport?: (setup: Setup, newcomer: Newcomer) => Setup;
}

/** The three saves that every game has. */
export interface GameFormats<Setup, Move> {
  attempts: SaveFormat<SavedAttempt<Setup, Move>[]>;
  /** By mode. */
  records: SaveFormat<Record<string, ModeRecord>>;
  replays: SaveFormat<Record<string, Replays<Setup, Move>>>;
}

export function gameFormats<Setup, Move>(
  gameId: string,
  title: Words,
  {
    setup,
    move,
    fromVersion1 = {},
    migrations = [],
    outcomeOfBest,
    onImport = (same) => same,
  }: GameSchemas<Setup, Move>,
): GameFormats<Setup, Move> {
  const moves = v.array(move);
  // Valibot cannot work out an object's type while one of its entries is still a type parameter.
  const recording = v.object({ setup, moves }) as v.GenericSchema<unknown, Recording<Setup, Move>>;
  const attempt = v.object({ ...attemptEntries, setup, moves, undone: moves }) as v.GenericSchema<
    unknown,
    SavedAttempt<Setup, Move>
  >;
  const replays = v.pipe(
    v.object({ last: v.optional(recording), best: v.optional(recording) }),
    v.check(({ last, best }) => last !== undefined || best !== undefined),
  );
  const imported = <Own extends Recording<Setup, Move>>(own: Own, newcomer: Newcomer): Own => ({
    ...own,
    setup: onImport(own.setup, newcomer),
  });
  const later = migrations.map(recordingMigration);
  const formats: GameFormats<Setup, Move> = {
    attempts: {
      name: `${gameId}-games`,
      label: () => i18n.t("{game}: games under way", { game: title() }),
      migrations: [attemptsFromVersion1(fromVersion1), ...later.map(eachAttempt)],
      schema: v.array(attempt),
      empty: [],
      onImport: (attempts, newcomer) => attempts.map((each) => imported(each, newcomer)),
    },
    records: {
      name: `${gameId}-records`,
      label: () => i18n.t("{game}: records", { game: title() }),
      migrations: [recordsFromVersion1],
      schema: v.record(shortText, modeRecordSchema),
      empty: {},
      withProven(kept, read, isWhole) {
        if (isWhole) return kept;
        const proven = Object.entries(read(formats.replays)).flatMap(([key, { best }]) => {
          const { won = false, score } = (best && !kept[key] && outcomeOfBest?.(best)) || {};
          const record = score !== undefined && {
            ...emptyRecord,
            played: 1,
            won: Number(won),
            best: { score, won },
          };
          return record ? [[key, record] as const] : [];
        });
        return { ...kept, ...Object.fromEntries(proven) };
      },
    },
    replays: {
      name: `${gameId}-replays`,
      label: () => i18n.t("{game}: replays", { game: title() }),
      migrations: [recordingFromVersion1(fromVersion1), ...later].map(eachReplay),
      schema: v.record(shortText, separateFields(replays)),
      empty: {},
      onImport: (byMode, newcomer) =>
        mapValues(byMode, ({ last, best }) => ({
          last: last && imported(last, newcomer),
          best: best && imported(best, newcomer),
        })),
    },
  };
  return formats;
}
