import { signal } from "@preact/signals";
import { Thinker } from "../../engine/thinker";
import type { Director } from "../../ui/game/game-frame";
import { playAnother } from "../../ui/game/playing";
import { codeLength, type Knowledge, symbolsOf } from "./rules/game";
import { options } from "./saves";
import type { CodeSession } from "./session";
import { CodeScene } from "./view/scene";
import { sounds } from "./view/sounds";

export class CodeDirector implements Director {
  readonly scene: CodeScene;
  readonly paused = signal(false);
  readonly entry = signal("");
  readonly news = signal("");
  /** Whether the last guess is still being revealed. */
  readonly isRevealing = signal(false);
  /** For the review: the best guess at each turn, as the worker finds them. */
  readonly bestGuesses = signal<readonly string[]>([]);
  private readonly thinker = new Thinker<Knowledge, string>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );

  constructor(readonly session: CodeSession) {
    this.scene = new CodeScene(session.state, () => (this.isRevealing.value = false));
  }

  run(): () => void {
    if (this.session.result) void this.review();
    return () => this.thinker.stop();
  }

  press(action: string): void {
    if (action === "helper") options.patch({ helper: !options.value.helper });
    else if (this.session.result) return;
    else if (action === "enter") this.submit();
    else if (action === "erase") this.type(this.entry.value.slice(0, -1));
    else if (action === "hint") void this.hint();
    else if (!symbolsOf(this.session.setup.mode).includes(action)) this.refuse("Use the digits 1 to 6.");
    else if (this.entry.value.length === codeLength) this.refuse("That is four digits: press Enter.");
    else this.type(this.entry.value + action);
  }

  restart(): void {
    playAnother(this.session);
  }

  private type(entry: string, news = ""): void {
    sounds.key(entry.length);
    this.entry.value = entry;
    this.news.value = news;
    this.scene.showEntry(entry);
  }

  private refuse(reason: string): void {
    this.news.value = reason;
    sounds.refuse();
    this.scene.refuse();
  }

  private submit(): void {
    if (!this.session.play(this.entry.value)) return this.refuse("A guess needs four digits.");
    this.entry.value = this.news.value = "";
    this.isRevealing.value = true;
    this.scene.reveal(this.session.state);
    if (this.session.result) void this.review();
  }

  private async hint(): Promise<void> {
    const { mode, rows } = this.session.state;
    const guess = await this.thinker.ask({ mode, rows });
    // The player may have guessed in the meantime.
    if (rows !== this.session.state.rows) return;
    this.session.markHinted();
    this.type(guess, `Hint: try ${guess}.`);
  }

  private async review(): Promise<void> {
    const { mode, rows } = this.session.state;
    for (let turn = 0; turn < rows.length; turn++) {
      const best = await this.thinker.ask({ mode, rows: rows.slice(0, turn) });
      this.bestGuesses.value = [...this.bestGuesses.value, best];
    }
  }
}
