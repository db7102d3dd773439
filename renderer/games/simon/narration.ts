import { at } from "../../engine/lists";
import { boardRounds, isAdding, type SimonMode, type SimonState } from "./rules/game";

export function padNames(mode: SimonMode): string[] {
  return mode === "board" ? ["W", "C", "E"] : ["Green", "Red", "Yellow", "Blue"];
}

export function statusOf(state: SimonState): string {
  const {
    setup: { mode },
    phase,
    sequence,
    player,
    missed,
  } = state;
  const level = `Level ${sequence.length}.`;
  const miss = missed === undefined ? "" : `It was ${at(padNames(mode), missed)}. `;
  if (phase === "lost") return `Game over at level ${sequence.length}. ${miss}`.trim();
  if (phase === "won")
    return mode === "party" ? `${miss}Game over. Player ${player + 1} wins` : `${level} You win`;
  if (phase === "waiting")
    return mode === "board" ? "Press C to start" : `${miss}Pass to player ${player + 1}`;
  if (phase === "watch") return `${level} Watch`;
  return isAdding(state) ? `${level} Your turn: add a step` : `${level} Your turn`;
}

/** The circuit board's two lines of 16 characters. */
export function lcdLines({ phase, sequence, position }: SimonState): [string, string] {
  const round = `Round ${sequence.length}`;
  if (phase === "waiting") return ["Simon Says", "Press C to start"];
  if (phase === "won") return ["You win!      :)", `All ${boardRounds} rounds`];
  if (phase === "lost") return ["You lose      :(", round];
  return [`${round.padEnd(11)}${phase === "watch" ? "Watch" : "Press"}`, "*".repeat(position)];
}
