import * as v from "valibot";
import { recordDaily } from "./results/daily";
import { emptyRecord, isBest, type ModeRecord, modeRecordSchema, type Result, withResult } from "./results/records";
import { count, type SaveFormat, shortText } from "./saves/format";
import { Save } from "./saves/store";

export interface Seeded {
  seed: string;
}

export interface Recording<Setup, Move> {
  setup: Setup;
  moves: Move[];
}

export interface SavedGame<Setup, Move> extends Recording<Setup, Move> {
  undone: Move[];
  hinted: boolean;
  elapsedMs: number;
  over: boolean;
  /** Undo can reach an ending twice; this keeps it from being counted twice. */
  counted: "no" | "lost" | "won";
}

export interface Replays<Setup, Move> {
  last: Recording<Setup, Move>;
  best?: Recording<Setup, Move>;
}

/** The slot of the ordinary game. A daily game's slot is its date, so neither replaces the other. */
export const mainSlot = "main";
const dailySlotLimit = 3;

/** The three saves that every game has: games in progress, records and replays. */
export class GameSaves<Setup extends Seeded, Move> {
  readonly slots: Save<Record<string, SavedGame<Setup, Move>>>;
  readonly records: Save<Record<string, ModeRecord>>;
  readonly replays: Save<Record<string, Replays<Setup, Move>>>;

  constructor(
    readonly gameId: string,
    title: string,
    setup: v.GenericSchema<unknown, Setup>,
    move: v.GenericSchema<unknown, Move>,
  ) {
    const table = <Row>(
      name: string,
      label: string,
      row: v.GenericSchema<unknown, Row>,
    ): Save<Record<string, Row>> =>
      new Save("player", {
        name: `${gameId}-${name}`,
        label: `${title} ${label}`,
        version: 1,
        schema: v.record(shortText, row),
        empty: {},
      });
    const moves = v.array(move);
    const recording = v.object({ setup, moves }) as v.GenericSchema<unknown, Recording<Setup, Move>>;
    const game = v.object({
      setup,
      moves,
      undone: moves,
      hinted: v.boolean(),
      elapsedMs: count,
      over: v.boolean(),
      counted: v.picklist(["no", "lost", "won"]),
    }) as v.GenericSchema<unknown, SavedGame<Setup, Move>>;
    this.slots = table("games", "game", game);
    this.records = table("records", "record", modeRecordSchema);
    this.replays = table(
      "replays",
      "replay list",
      v.object({ last: recording, best: v.optional(recording) }),
    );
  }

  get formats(): SaveFormat<unknown>[] {
    return [this.slots.format, this.records.format, this.replays.format];
  }

  get hasUnfinished(): boolean {
    return this.slots.value[mainSlot]?.over === false;
  }

  recordOf(mode: string): ModeRecord {
    return this.records.value[mode] ?? emptyRecord;
  }

  /** The set-up is copied, because a new set-up object is how a screen knows a new game. */
  begin(setup: Setup, slot = mainSlot): void {
    this.keep(slot, {
      setup: { ...setup },
      moves: [],
      undone: [],
      hinted: false,
      elapsedMs: 0,
      over: false,
      counted: "no",
    });
  }

  keep(slot: string, game: SavedGame<Setup, Move>): void {
    const others = Object.entries(this.slots.value).filter(([name]) => name !== slot);
    const main = others.filter(([name]) => name === mainSlot);
    const dailies = others.filter(([name]) => name !== mainSlot).slice(-dailySlotLimit);
    this.slots.set(Object.fromEntries([...main, ...dailies, [slot, game]]));
  }

  /** Returns whether the result is a new best. A win after an undone loss is the same game, now won. */
  count(slot: string, game: SavedGame<Setup, Move>, result: Result): boolean {
    const { mode, won, score } = result;
    if (slot !== mainSlot && slot === game.setup.seed)
      recordDaily(slot, this.gameId, { won, score, hinted: game.hinted });
    const before = this.recordOf(mode);
    const record = withResult(before, result, game.elapsedMs, game.hinted);
    const newBest = isBest(before, result, game.hinted);
    const last = { setup: game.setup, moves: game.moves };
    this.records.patch({ [mode]: game.counted === "no" ? record : { ...record, played: before.played } });
    this.replays.patch({ [mode]: { last, best: newBest ? last : this.replays.value[mode]?.best } });
    return newBest;
  }
}
