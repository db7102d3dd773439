import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import { listOf, sentences } from "../../engine/text/words";
import { type CodeState, isOpen, lootOf, vaultsOpened } from "./rules/game";
import { countsOf, givesCounts, type Lock, type Mark, type Row } from "./rules/lock";
import { modeRules } from "./rules/modes";
import { type Advice, note, noteAt, type Notes } from "./rules/notes";
import type { Step } from "./rules/reasoning";

function describeDigit(digit: string, mark: Mark): string {
  return i18n.t(
    "{mark, select, correct {{digit} correct} close {{digit} close} hidden {{digit} hidden} other {{digit} wrong}}",
    { digit, mark },
  );
}

export function describeRow(lock: Lock, row: Row): string {
  const { guess, marks } = row;
  if (!givesCounts(lock))
    return i18n.t("{clues}.", {
      clues: listOf(marks.map((mark, place) => describeDigit(guess.charAt(place), mark))),
    });
  const spelled = Array.from(guess).join(" ");
  if (marks.includes("hidden")) return i18n.t("{guess} is not the code.", { guess: spelled });
  const { placed, misplaced } = countsOf(row);
  return i18n.t("{guess}: {placed} in the right place, {misplaced} in the wrong place.", {
    guess: spelled,
    placed,
    misplaced,
  });
}

/** The caption under a riddle's row. */
export function clueInWords(row: Row): string {
  if (row.marks.includes("hidden")) return i18n.t("Not the code");
  const { placed, misplaced } = countsOf(row);
  if (placed === 0 && misplaced === 0) return i18n.t("None is in the code");
  if (misplaced === 0)
    return i18n.t("{placed, plural, one {# digit} other {# digits}} in the right place", { placed });
  if (placed === 0)
    return i18n.t("{misplaced, plural, one {# digit} other {# digits}} in the wrong place", { misplaced });
  return i18n.t(
    "{placed, plural, one {# digit} other {# digits}} in the right place, {misplaced} in the wrong place",
    { placed, misplaced },
  );
}

export function lootNames(): string[] {
  return [
    i18n.t("Bag of coins"),
    i18n.t("Banknotes"),
    i18n.t("Gold bars"),
    i18n.t("Pearl necklace"),
    i18n.t("Pocket watch"),
    i18n.t("Sapphire ring"),
    i18n.t("Goblet"),
    i18n.t("Old master"),
    i18n.t("Great ruby"),
    i18n.t("Jewelled egg"),
    i18n.t("Moon rock"),
    i18n.t("Crown"),
    i18n.t("Star diamond"),
    i18n.t("Golden hedgehog"),
  ];
}

export function describeLock(lock: Lock): string {
  const { places, reach } = lock;
  return sentences(
    reach === undefined
      ? i18n.t("{places, plural, other {# gems}}. The clue says how many are right, but not which.", {
          places,
        })
      : i18n.t("{places, plural, other {# digits}}. Close is within {reach}.", { places, reach }),
    lock.hasShutter && i18n.t("A shutter hides one clue, and moves on with each guess."),
  );
}

/** `news` stands in for the last clue when something else has happened since. */
export function statusOf(state: CodeState, news = ""): string {
  const { setup, lock, rows, outcome, secret, vault } = state;
  const last = rows.at(-1);
  const clue = last && describeRow(lock, last);
  const { hasManyVaults } = modeRules[setup.mode];
  if (outcome === "won")
    return sentences(
      clue,
      i18n.t("You win in {count, plural, one {# guess} other {# guesses}}", { count: rows.length }),
    );
  if (outcome === "lost")
    return sentences(
      clue,
      hasManyVaults &&
        i18n.t("{count, plural, one {# vault} other {# vaults}} opened.", { count: vaultsOpened(state) }),
      i18n.t("The code was {secret}", { secret }),
    );
  const opened =
    isOpen(state) &&
    i18n.t("Vault {number} is open: {loot}.", { number: vault + 1, loot: lootNames()[lootOf(state)] });
  return sentences(
    opened || news || clue || (hasManyVaults && i18n.t("Vault {number}.", { number: vault + 1 })),
    i18n.t("{count, plural, one {# guess} other {# guesses}} left", { count: state.guessesLeft }),
  );
}

function describeStep(step: Step, rows: readonly Row[]): string {
  const guess = step.row === undefined ? "" : at(rows, step.row).guess;
  const either = (symbols: string): string =>
    new Intl.ListFormat(i18n.locale, { type: "disjunction" }).format(symbols);
  switch (step.kind) {
    case "nothing-right":
      return i18n.t("{guess} has nothing right, so none of its digits is in the code.", { guess });
    case "nothing-placed":
      return i18n.t(
        "{guess} has nothing in the right place, so no digit of it belongs where it stands there.",
        { guess },
      );
    case "excludes":
      return i18n.t(
        "With what is crossed out, {guess} would get another clue if the code had {digits} in it.",
        { guess, digits: either(step.symbols) },
      );
    case "settles":
    case "narrows":
      return i18n.t("With what is crossed out, {guess} can only get its clue if place {place} is {digits}.", {
        guess,
        place: step.place + 1,
        digits: either(at(step.options, step.place)),
      });
    case "supposition":
      return sentences(
        i18n.t("Suppose that place {place} is {digit}.", { place: step.place + 1, digit: step.symbol }),
        guess
          ? i18n.t("Follow that through, and {guess} cannot get its clue. So it is not.", { guess })
          : i18n.t("Then no way of filling the others fits every row. So it is not."),
      );
  }
}

export function describeAdvice({ step, slip }: Advice, rows: readonly Row[]): string {
  if (slip)
    return i18n.t("No row rules out {digit} in place {place}, so it is back.", {
      digit: slip.symbol,
      place: slip.place + 1,
    });
  return step ? describeStep(step, rows) : i18n.t("One digit is left in each place. Type them in.");
}

export function describeNotes(lock: Lock, notes: Notes, place: number): string {
  const marked = (...marks: string[]): string =>
    listOf(Array.from(lock.symbols).filter((symbol) => marks.includes(noteAt(lock, notes, place, symbol))));
  const [digits, pencilled] = [marked(note.open, note.pencilled), marked(note.pencilled)];
  return sentences(
    digits
      ? i18n.t("Place {place} can be {digits}.", { place: place + 1, digits })
      : i18n.t("Nothing is left for place {place}.", { place: place + 1 }),
    pencilled && i18n.t("Pencilled in: {pencilled}.", { pencilled }),
  );
}

/** The clues as coloured squares, without a digit. */
export function resultGrid(state: CodeState, title: string, hinted: boolean): string {
  const { setup, rows, outcome } = state;
  const { hasManyVaults, guessLimit } = modeRules[setup.mode];
  if (hasManyVaults)
    return `${title} ${vaultsOpened(state)}\n${"🔓".repeat(vaultsOpened(state))}${isOpen(state) ? "" : "🔒"}`;
  const squares = { correct: "🟩", close: "🟨", wrong: "🟥", hidden: "⬛" };
  const score = `${outcome === "won" ? rows.length : "X"}/${guessLimit}`;
  const heading = hinted ? i18n.t("{title} {score} with a hint", { title, score }) : `${title} ${score}`;
  return [heading, ...rows.map(({ marks }) => marks.map((mark) => squares[mark]).join(""))].join("\n");
}
