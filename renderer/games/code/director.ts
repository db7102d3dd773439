import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import type { Attempt } from "../../engine/attempts/attempt";
import { promptFor } from "../../input/labels";
import { controls } from "./controls";
import { describeAdvice, describeNotes } from "./narration";
import { type CodeSetup, type CodeState, isOpen, type Knowledge, knownAt } from "./rules/game";
import { modeRules } from "./rules/modes";
import { type Advice, adviceFor, crossed, cycled, isCrossedOut, type Notes } from "./rules/notes";
import { options } from "./saves";
import type { CodeScene } from "./view/scene";
import type { sounds } from "./view/sounds";

export interface CodeServices {
  scene: Pick<CodeScene, "showEntry" | "reveal" | "refuse" | "moveOn">;
  sounds: typeof sounds;
  /** Undefined if the worker failed or was stopped. */
  bestGuess: (known: Knowledge) => Promise<string | undefined>;
}

/** What a digit does in a riddle: it is typed, crossed out everywhere, or pencilled under the place of this number. */
export type Tool = "answer" | "cross" | number;

/** An attempt's note that a riddle's hint was asked for after this many moves. */
const hintNote = (moves: number): string => `hint after ${moves}`;

export class CodeDirector {
  readonly news = signal("");
  /** Why a press was last refused. It is shown for as long as it is the news. */
  readonly refusal = signal("");
  /** Whether the last guess is still being revealed. */
  readonly isRevealing = signal(false);
  /** Whether the player is still typing after the end. Their next Enter must not start a new game. */
  readonly isTypingAfterEnd = signal(false);
  /** For the review: the best guess at each turn, as they are found. */
  readonly bestGuesses = signal<readonly string[]>([]);
  /** In a riddle, what a digit does. A number is the place that it marks. */
  readonly tool = signal<Tool>("answer");
  /** A riddle's last hint, which stays in view while it is worked through. */
  readonly advice = signal<Advice | undefined>(undefined);
  private isHintTyped = false;

  constructor(
    readonly attempt: Attempt<CodeSetup, CodeState, string>,
    private readonly services: CodeServices,
  ) {}

  /** Whether the game has a best guess, for a hint and for the review. */
  get hasBestGuess(): boolean {
    return !modeRules[this.attempt.setup.mode].hasManyVaults && !this.attempt.state.riddle;
  }

  /** Resumes the game as it was saved. */
  resume(): void {
    const { outcome, typed, log, notes } = this.attempt;
    const hinted = log.states.findLast((_state, moves) => notes.includes(hintNote(moves)))?.riddle;
    this.advice.value = hinted && adviceFor(hinted, hinted.notes);
    if (outcome) void this.review();
    else if (typed) this.services.scene.showEntry(typed);
  }

  press(action: string): void {
    const { outcome, typed, state } = this.attempt;
    const { symbols } = state.lock;
    if (action === "helper") this.toggleHelper();
    else if (outcome) this.isTypingAfterEnd.value = action !== "enter" && action !== "hint";
    // Only the card's own button leaves an open vault, so that no spare Enter skips the loot.
    else if (isOpen(state)) return;
    else if (action === "cross" || action === "pencil") this.changeTool(action);
    else if (action === "enter") this.submit();
    else if (action === "erase") this.type(typed.slice(0, -1));
    else if (action === "hint") void this.hint();
    else if (symbols.includes(action)) this.useDigit(action);
    else
      this.refuse(
        i18n.t("Use the digits {first} to {last}.", { first: symbols.at(0), last: symbols.at(-1) }),
      );
  }

  /** Leaves an open vault for the next. */
  moveOn(): void {
    if (!this.attempt.play("on")) return;
    this.isRevealing.value = false;
    this.services.scene.moveOn(this.attempt.state);
  }

  cross(symbol: string): void {
    const { riddle } = this.attempt.state;
    if (!riddle || this.attempt.outcome) return;
    const earlier = this.attempt.log.states.flatMap((state) => state.riddle?.notes ?? []);
    const notes = crossed(riddle.lock, riddle.notes, symbol, earlier);
    this.mark(
      notes,
      isCrossedOut(riddle.lock, notes, symbol)
        ? i18n.t("{digit} is crossed out.", { digit: symbol })
        : i18n.t("{digit} is back.", { digit: symbol }),
    );
  }

  /** Choosing the tool in use goes back to answering. */
  choose(tool: Tool): void {
    const chosen = (this.tool.value = tool === this.tool.value ? "answer" : tool);
    this.news.value =
      chosen === "answer"
        ? i18n.t("Digits now type the answer.")
        : chosen === "cross"
          ? i18n.t("Digits now cross out.")
          : i18n.t("Digits now mark place {place}: once for no, twice for yes.", { place: chosen + 1 });
  }

  private toggleHelper(): void {
    if (!this.hasBestGuess) return;
    // Before the first guess the helper gives nothing away, so it does not count as used.
    if (!this.attempt.outcome && this.attempt.state.rows.length > 0) this.attempt.note("helper");
    options.patch({ helper: !options.value.helper });
  }

  private changeTool(action: "cross" | "pencil"): void {
    const { riddle, lock } = this.attempt.state;
    const next = typeof this.tool.value === "number" ? this.tool.value + 1 : 0;
    if (riddle) this.choose(action === "cross" ? action : next < lock.places ? next : "answer");
  }

  private useDigit(digit: string): void {
    const { lock, riddle, rows } = this.attempt.state;
    const tool = this.tool.value;
    const entry = (this.isHintTyped ? "" : this.attempt.typed) + digit;
    if (tool === "cross") this.cross(digit);
    else if (riddle && tool !== "answer") {
      const notes = cycled(lock, riddle.notes, tool, digit);
      this.mark(notes, describeNotes(lock, notes, tool));
    } else if (entry.length > lock.places)
      this.refuse(
        i18n.t("Every place is filled: press {key}.", { key: promptFor(controls, "enter", i18n.t("Enter")) }),
      );
    else
      this.type(
        entry,
        rows.some(({ guess }) => guess === entry) ? i18n.t("You have tried this before.") : "",
      );
  }

  private mark(notes: Notes, news: string): void {
    const { typed } = this.attempt;
    if (this.attempt.play(notes) && typed) this.attempt.type(typed);
    this.news.value = news;
    this.services.sounds.pencil();
  }

  private type(entry: string, news = ""): void {
    this.isHintTyped = false;
    this.services.sounds.key(entry.length);
    this.attempt.type(entry);
    this.news.value = news;
    this.services.scene.showEntry(entry);
  }

  private refuse(reason: string): void {
    this.news.value = this.refusal.value = reason;
    this.services.sounds.refuse();
    this.services.scene.refuse();
  }

  private submit(): void {
    const { attempt } = this;
    // Ignore a double press of Enter: its refusal would replace the clues in the status line.
    if (attempt.typed === "" && this.isRevealing.value) return;
    if (options.value.helper) attempt.note("helper");
    if (!attempt.play(attempt.typed))
      return this.refuse(
        i18n.t("A guess needs {places, select, 3 {three} 4 {four} 5 {five} other {six}} digits.", {
          places: attempt.state.lock.places,
        }),
      );
    this.isHintTyped = false;
    this.news.value = "";
    this.isRevealing.value = true;
    this.services.scene.reveal(attempt.state, () => (this.isRevealing.value = false));
    if (attempt.outcome) void this.review();
  }

  private async hint(): Promise<void> {
    const { state } = this.attempt;
    if (state.riddle) {
      const advice = (this.advice.value = adviceFor(state.riddle, state.riddle.notes));
      if (!advice.step) this.tool.value = "answer";
      this.attempt.markHinted();
      this.attempt.note(hintNote(this.attempt.log.moves.length));
      return this.mark(advice.notes, describeAdvice(advice, state.riddle.rows));
    }
    if (!this.hasBestGuess) return this.refuse(i18n.t("A Heist has no hints."));
    const guess = await this.services.bestGuess(knownAt(state));
    // The player may have guessed in the meantime.
    if (guess === undefined || state !== this.attempt.state) return;
    this.attempt.markHinted();
    this.type(guess, i18n.t("Hint: try {guess}.", { guess }));
    this.isHintTyped = true;
  }

  private async review(): Promise<void> {
    const { state } = this.attempt;
    for (let turn = 0; this.hasBestGuess && turn < state.rows.length; turn++) {
      const best = await this.services.bestGuess(knownAt(state, turn));
      if (best === undefined) return;
      this.bestGuesses.value = [...this.bestGuesses.value, best];
    }
  }
}
