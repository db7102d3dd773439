import { counted } from "../../engine/words";
import { type CodeMode, type CodeState, guessesLeft, guessLimitOf, type Mark, type Row } from "./rules/game";

export function describeRow(mode: CodeMode, { guess, marks }: Row): string {
  if (mode !== "pegs") return marks.map((mark, place) => `${guess.charAt(place)} ${mark}`).join(", ");
  const count = (mark: Mark): number => marks.filter((other) => other === mark).length;
  return `${Array.from(guess).join(" ")}: ${count("correct")} in the right place, ${count("close")} in the wrong place`;
}

/** `news` stands in for the last clue when something else has happened since. */
export function statusOf(state: CodeState, news = ""): string {
  const last = state.rows.at(-1);
  const clue = last ? `${describeRow(state.mode, last)}.` : "";
  if (state.outcome === "won") return `${clue} You win in ${counted(state.rows.length, "guess", "guesses")}`;
  if (state.outcome === "lost") return `${clue} The code was ${state.secret}`;
  return `${news || clue} ${counted(guessesLeft(state), "guess", "guesses")} left`.trim();
}

/** The clues as coloured squares, without a digit. */
export function resultGrid({ mode, rows, outcome }: CodeState, title: string, hinted: boolean): string {
  const squares = { correct: "🟩", close: "🟨", wrong: "🟥" };
  const score = `${outcome === "won" ? rows.length : "X"}/${guessLimitOf(mode)}${hinted ? " with a hint" : ""}`;
  return [`${title} ${score}`, ...rows.map(({ marks }) => marks.map((mark) => squares[mark]).join(""))].join(
    "\n",
  );
}
