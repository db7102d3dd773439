import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import { listOf, sentences } from "../../engine/text/words";
import { promptFor } from "../../input/labels";
import { controls } from "./controls";
import type { Step } from "./rules/challenges";
import { boardRounds, isAdding, type SimonMode, type SimonState } from "./rules/game";

export function padNames(mode: SimonMode): string[] {
  return mode === "board"
    ? ["W", "C", "E"]
    : [i18n.t("Green"), i18n.t("Red"), i18n.t("Yellow"), i18n.t("Blue"), i18n.t("Orange"), i18n.t("Purple")];
}

/** The circuit board's C button, by the key that is bound to it. */
export function startKey(): string {
  return promptFor(controls, "centre", "C");
}

export function describeStep(mode: SimonMode, { pads, isCrossed }: Step): string {
  const names = new Intl.ListFormat(i18n.locale).format(pads.map((pad) => at(padNames(mode), pad)));
  return isCrossed ? i18n.t("{names}, crossed out", { names }) : names;
}

/** For whoever cannot see the pads move. */
export function describeLayout({ setup, layout }: SimonState): string {
  const inReadingOrder = (layout.length > 4 ? [0, 1, 4, 2, 3, 5] : [0, 1, 2, 3]).map((place) =>
    at(padNames(setup.mode), at(layout, place)),
  );
  const half = layout.length / 2;
  return i18n.t("Top: {top}. Bottom: {bottom}.", {
    top: listOf(inReadingOrder.slice(0, half)),
    bottom: listOf(inReadingOrder.slice(half)),
  });
}

export function statusOf(state: SimonState, isRepeat = false): string {
  const { setup, phase, sequence, missed, lastOut = 0 } = state;
  const [level, player] = [sequence.length, state.player + 1];
  const miss = missed !== undefined && i18n.t("It was {pad}.", { pad: at(padNames(setup.mode), missed) });
  if (phase === "lost")
    return sentences(
      i18n.t("Game over at level {level}.", { level }),
      state.timedOut && i18n.t("Time ran out."),
      miss,
    );
  if (phase === "won") {
    return setup.mode === "party"
      ? sentences(miss, i18n.t("Game over. Player {player} wins", { player }))
      : i18n.t("Level {level}. You win", { level });
  }
  if (phase === "slipped")
    return sentences(
      miss,
      i18n.t("{hearts, plural, one {# heart} other {# hearts}} left", { hearts: state.hearts }),
    );
  if (phase === "waiting" && setup.mode === "challenge") return i18n.t("Press Start when you are ready");
  if (phase === "waiting")
    return setup.mode === "board"
      ? i18n.t("Press {key} to start", { key: startKey() })
      : sentences(
          miss,
          miss && i18n.t("Player {seat} is out.", { seat: lastOut + 1 }),
          i18n.t("Pass to player {player}", { player }),
        );
  if (phase === "watch")
    return sentences(
      isRepeat && i18n.t("The round starts again."),
      i18n.t("Level {level}. Watch", { level }),
    );
  return isAdding(state)
    ? i18n.t("Level {level}. Your turn: add a step", { level })
    : i18n.t("Level {level}. Your turn", { level });
}

/** The circuit board's two lines of 16 characters. */
export function lcdLines({ phase, sequence, position }: SimonState): [string, string] {
  const line = (left: string, right: string): string => left.padEnd(16 - right.length) + right;
  const round = i18n.t("Round {round}", { round: sequence.length });
  if (phase === "waiting") {
    const prompt = i18n.t("Press {key} to start", { key: startKey() });
    return [i18n.t("Simon Says"), prompt.length > 16 ? i18n.t("Press {key}", { key: startKey() }) : prompt];
  }
  if (phase === "won")
    return [
      line(i18n.t("You win!"), ":)"),
      i18n.t("All {count, plural, other {# rounds}}", { count: boardRounds }),
    ];
  if (phase === "lost") return [line(i18n.t("You lose"), ":("), round];
  return [line(round, phase === "watch" ? i18n.t("Watch") : i18n.t("Press")), "*".repeat(position)];
}
