import { i18n } from "@lingui/core";
import { listOf, sentences } from "../../engine/words";
import { type CodeMode, type CodeState, guessesLeft, guessLimitOf, type Mark, type Row } from "./rules/game";

function describeDigit(digit: string, mark: Mark): string {
  return i18n.t("{mark, select, correct {{digit} correct} close {{digit} close} other {{digit} wrong}}", {
    digit,
    mark,
  });
}

export function describeRow(mode: CodeMode, { guess, marks }: Row): string {
  if (mode !== "pegs")
    return i18n.t("{clues}.", {
      clues: listOf(marks.map((mark, place) => describeDigit(guess.charAt(place), mark))),
    });
  const times = (mark: Mark): number => marks.filter((other) => other === mark).length;
  return i18n.t("{guess}: {placed} in the right place, {misplaced} in the wrong place.", {
    guess: Array.from(guess).join(" "),
    placed: times("correct"),
    misplaced: times("close"),
  });
}

/** `news` stands in for the last clue when something else has happened since. */
export function statusOf(state: CodeState, news = ""): string {
  const { mode, rows, outcome, secret } = state;
  const last = rows.at(-1);
  const clue = last && describeRow(mode, last);
  if (outcome === "won")
    return sentences(
      clue,
      i18n.t("You win in {count, plural, one {# guess} other {# guesses}}", { count: rows.length }),
    );
  if (outcome === "lost") return sentences(clue, i18n.t("The code was {secret}", { secret }));
  return sentences(
    news || clue,
    i18n.t("{count, plural, one {# guess} other {# guesses}} left", { count: guessesLeft(state) }),
  );
}

/** The clues as coloured squares, without a digit. */
export function resultGrid({ mode, rows, outcome }: CodeState, title: string, hinted: boolean): string {
  const squares = { correct: "🟩", close: "🟨", wrong: "🟥" };
  const score = `${outcome === "won" ? rows.length : "X"}/${guessLimitOf(mode)}`;
  const heading = hinted ? i18n.t("{title} {score} with a hint", { title, score }) : `${title} ${score}`;
  return [heading, ...rows.map(({ marks }) => marks.map((mark) => squares[mark]).join(""))].join("\n");
}
