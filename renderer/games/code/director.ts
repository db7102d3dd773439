import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import { Attempt } from "../../engine/attempts/attempt";
import { promptFor } from "../../input/labels";
import { controls } from "./controls";
import { codeLength, type CodeSetup, type CodeState, type Knowledge, symbolsOf } from "./rules/game";
import { options } from "./saves";
import type { CodeScene } from "./view/scene";
import type { sounds } from "./view/sounds";

export interface CodeStage {
  scene: Pick<CodeScene, "showEntry" | "reveal" | "refuse">;
  sounds: typeof sounds;
  /** Undefined if no answer can be had. */
  bestGuess: (known: Knowledge) => Promise<string | undefined>;
}

export class CodeDirector {
  readonly news = signal("");
  /** Whether the last guess is still being revealed. */
  readonly isRevealing = signal(false);
  /** Whether one guess too many is being typed, whose Enter must not start a new game. */
  readonly isTypingOn = signal(false);
  /** For the review: the best guess at each turn, as they are found. */
  readonly bestGuesses = signal<readonly string[]>([]);

  constructor(
    readonly attempt: Attempt<CodeSetup, CodeState, string>,
    private readonly stage: CodeStage,
  ) {}

  /** Takes up the game as it was saved. */
  resume(): void {
    const { outcome, typed } = this.attempt;
    if (outcome) void this.review();
    else if (typed) this.stage.scene.showEntry(typed);
  }

  press(action: string): void {
    const { outcome, typed, setup } = this.attempt;
    if (action === "helper") options.patch({ helper: !options.value.helper });
    else if (outcome) this.isTypingOn.value = action !== "enter" && action !== "hint";
    else if (action === "enter") this.submit();
    else if (action === "erase") this.type(typed.slice(0, -1));
    else if (action === "hint") void this.hint();
    else if (!symbolsOf(setup.mode).includes(action)) this.refuse(i18n.t("Use the digits 1 to 6."));
    else if (typed.length === codeLength)
      this.refuse(
        i18n.t("That is four digits: press {key}.", { key: promptFor(controls, "enter", i18n.t("Enter")) }),
      );
    else this.type(typed + action);
  }

  private type(entry: string, news = ""): void {
    this.stage.sounds.key(entry.length);
    this.attempt.type(entry);
    this.news.value = news;
    this.stage.scene.showEntry(entry);
  }

  private refuse(reason: string): void {
    this.news.value = reason;
    this.stage.sounds.refuse();
    this.stage.scene.refuse();
  }

  private submit(): void {
    const { attempt } = this;
    if (!attempt.play(attempt.typed)) return this.refuse(i18n.t("A guess needs four digits."));
    this.news.value = "";
    this.isRevealing.value = true;
    this.stage.scene.reveal(attempt.state, () => (this.isRevealing.value = false));
    if (attempt.outcome) void this.review();
  }

  private async hint(): Promise<void> {
    const { mode, rows } = this.attempt.state;
    const guess = await this.stage.bestGuess({ mode, rows });
    // The player may have guessed in the meantime.
    if (guess === undefined || rows !== this.attempt.state.rows) return;
    this.attempt.markHinted();
    this.type(guess, i18n.t("Hint: try {guess}.", { guess }));
  }

  private async review(): Promise<void> {
    const { mode, rows } = this.attempt.state;
    for (let turn = 0; turn < rows.length; turn++) {
      const best = await this.stage.bestGuess({ mode, rows: rows.slice(0, turn) });
      if (best === undefined) return;
      this.bestGuesses.value = [...this.bestGuesses.value, best];
    }
  }
}
