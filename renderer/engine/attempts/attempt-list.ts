import { freshSeed } from "../ids/game-id";
import { allPlayers } from "../players/players";
import { settings } from "../players/settings";
import { recordResult } from "../results/record-result";
import type { Outcome } from "../results/result";
import { MoveLog } from "../rules/move-log";
import { savesInUse } from "../saves/save";
import type { SaveFile } from "../saves/save-file";
import type { OwnerSaves } from "../saves/store";
import type { Clock } from "../time/clock";
import { Attempt, type AttemptKeeper } from "./attempt";
import type { SavedAttempt } from "./formats";
import type { Bookkeeping, GameRules, Identity } from "./game-rules";
import { begunOn, isCounted, isDailyOrPractice, mayBeKnown, type Purpose } from "./purpose";

/** Enough to look again at today's and yesterday's. */
const finishedDailiesKept = 4;

/** One player's attempts at one game. Nothing with progress leaves the list without being counted. */
export class AttemptList<Setup, State, Move> implements AttemptKeeper<Setup, State, Move> {
  /** A screen that is closing may still try to save one of these. */
  private readonly droppedIds = new Set<string>();

  constructor(
    private readonly game: Bookkeeping<Setup, State, Move>,
    private readonly rules: GameRules<Setup, State, Move>,
    private readonly saves: OwnerSaves,
    private readonly clock: Clock,
  ) {}

  private get file(): SaveFile<SavedAttempt<Setup, Move>[]> {
    return this.saves.file(this.game.formats.attempts);
  }

  /** The attempt with progress that opening this set-up would give up. */
  replacedBy(setup: Setup, purpose: Purpose): SavedAttempt<Setup, Move> | undefined {
    if (this.sameAs(setup, purpose) || !isCounted(purpose)) return undefined;
    return this.inPlaceOf(setup, purpose).findLast((attempt) => this.holdsWork(attempt));
  }

  /** Goes back to the same game if it is under way, and otherwise begins it. Returns the attempt's ID. */
  open(setup: Setup, purpose: Purpose): string {
    const same = this.sameAs(setup, purpose);
    if (same) return this.bringForward(same.id);
    const replaced = isCounted(purpose)
      ? this.replacedBy(setup, purpose)
      : this.inPlaceOf(setup, purpose).at(-1);
    if (replaced) this.giveUp(replaced.id);
    this.dropSpent(isDailyOrPractice(purpose));
    const blank = {
      moves: [],
      undone: [],
      hasBegun: false,
      isOver: false,
      hinted: false,
      typed: "",
      timeMs: 0,
    };
    const id = freshSeed();
    this.file.set([...this.file.value, { ...blank, id, purpose, setup, openedAt: 0 }]);
    return this.bringForward(id);
  }

  /** Makes it the latest. */
  bringForward(id: string): string {
    const attempt = this.find(id);
    const openedAt = Math.max(...this.file.value.map((other) => other.openedAt + 1));
    if (attempt) this.put({ ...attempt, openedAt });
    return id;
  }

  resume(id: string): Attempt<Setup, State, Move> | undefined {
    const saved = this.find(id);
    return saved && new Attempt(this.rules, saved, this, this.clock);
  }

  /** It counts as played and not won, with any score that it had reached. */
  giveUp(id: string): void {
    const attempt = this.find(id);
    if (attempt?.hasBegun && !attempt.isOver) {
      const { state } = new MoveLog(this.rules, attempt.setup, attempt.moves);
      this.record(attempt, { won: false, score: this.rules.scoreSoFar?.(state) }, state);
    }
    this.drop(id);
  }

  keep(attempt: SavedAttempt<Setup, Move>, outcome: Outcome | undefined, state: State): boolean {
    if (this.droppedIds.has(attempt.id)) return false;
    // The stored one knows what has been recorded.
    const stored = this.find(attempt.id) ?? attempt;
    const { recorded, openedAt } = stored;
    const isFirstMove = attempt.hasBegun && !stored.hasBegun;
    const purpose = isFirstMove ? begunOn(stored.purpose, this.clock.today()) : stored.purpose;
    const helped = attempt.moves.length > 0 && (stored.helped || this.hasHelpNow(attempt.setup));
    const current = { ...attempt, recorded, openedAt, purpose, helped };
    const isNews = outcome && !recorded?.won;
    this.put(isNews ? { ...current, recorded: { won: outcome.won, timeMs: attempt.timeMs } } : current);
    return Boolean(isNews && this.record(current, outcome, state));
  }

  keepTime({ id, timeMs }: SavedAttempt<Setup, Move>): void {
    const stored = this.find(id);
    if (stored && timeMs > stored.timeMs) this.put({ ...stored, timeMs });
  }

  private hasHelpNow(setup: Setup): boolean {
    const isSlowed = this.game.isTimed === true && this.saves.read(settings.format).gameSpeed < 1;
    return isSlowed || this.game.identify(setup).isHelped === true;
  }

  private record(attempt: SavedAttempt<Setup, Move>, outcome: Outcome, state: State): boolean {
    const { setup, moves, purpose, hinted, notes, timeMs, recorded } = attempt;
    const { mode, isHelped = false } = this.game.identify(setup);
    const result = {
      ...outcome,
      mode,
      setup,
      moves,
      purpose,
      hinted,
      helped: isHelped || attempt.helped === true,
      mayBeKnown: mayBeKnown(
        purpose,
        this.game.modes.find(({ id }) => id === mode),
      ),
      notes,
      timeMs,
      countedTimeMs: recorded?.timeMs,
    };
    let isBest = false;
    for (const { owner = this.saves.owner, result: own } of this.game.playerResultsOf?.(result, state) ?? [
      { result },
    ]) {
      if (owner === this.saves.owner) isBest = recordResult(this.game, this.saves, own, state);
      else if (allPlayers().some(({ id }) => id === owner))
        void savesInUse()
          .store.open(owner)
          .then((saves) => recordResult(this.game, saves, own, state));
    }
    return isBest;
  }

  private holdsWork({ setup, hasBegun, isOver }: SavedAttempt<Setup, Move>): boolean {
    return !isOver && (hasBegun || this.game.identify(setup).isHandmade === true);
  }

  private find(id: string): SavedAttempt<Setup, Move> | undefined {
    return this.file.value.find((attempt) => attempt.id === id);
  }

  private put(attempt: SavedAttempt<Setup, Move>): void {
    this.file.set([...this.file.value.filter(({ id }) => id !== attempt.id), attempt]);
  }

  private drop(id: string): void {
    this.droppedIds.add(id);
    this.file.set(this.file.value.filter((attempt) => attempt.id !== id));
  }

  private inPlaceOf(setup: Setup, purpose: Purpose): SavedAttempt<Setup, Move>[] {
    const wanted = placeOf(this.game.identify(setup), purpose);
    return this.file.value.filter(
      (attempt) => placeOf(this.game.identify(attempt.setup), attempt.purpose) === wanted,
    );
  }

  /** A daily is the same game even when it is over. */
  private sameAs(setup: Setup, purpose: Purpose): SavedAttempt<Setup, Move> | undefined {
    const idOf = (of: Setup): string => JSON.stringify(this.game.identify(of).id);
    return this.inPlaceOf(setup, purpose).findLast(
      (attempt) => purpose.kind === "daily" || (!attempt.isOver && idOf(attempt.setup) === idOf(setup)),
    );
  }

  /** Clears out the finished and the untouched, among the daily games or among the others. */
  private dropSpent(amongDailies: boolean): void {
    const spent = latestFirst(this.file.value).filter(
      (attempt) =>
        isDailyOrPractice(attempt.purpose) === amongDailies &&
        (attempt.isOver || !(this.holdsWork(attempt) || attempt.hinted)),
    );
    const kept = spent
      .filter(({ purpose, isOver }) => purpose.kind === "daily" && isOver)
      .slice(0, finishedDailiesKept);
    for (const attempt of spent) if (!kept.includes(attempt)) this.drop(attempt.id);
  }
}

/** Dailies, practice and tests have places of their own, apart from ordinary play. */
export function placeOf({ mode, place = mode }: Identity, purpose: Purpose): string {
  if (purpose.kind === "daily") return JSON.stringify([purpose.date, purpose.key]);
  return isCounted(purpose) ? place : JSON.stringify(purpose);
}

export function latestFirst<Entry extends { openedAt: number }>(attempts: readonly Entry[]): Entry[] {
  return attempts.toSorted((a, b) => b.openedAt - a.openedAt);
}
