import { i18n } from "@lingui/core";
import { at } from "../../engine/rules/lists";
import { listOf, sentences } from "../../engine/text/words";
import { startKey } from "./controls";
import { modeLooks } from "./modes";
import type { Pad, Step } from "./rules/challenges";
import { isAdding, type SimonState } from "./rules/game";
import { boardRounds, modeRules, type SimonMode } from "./rules/modes";

export const padName = (mode: SimonMode, pad: Pad): string => at(modeLooks[mode].padNames(), pad);

export function describeStep(mode: SimonMode, { pads, isCrossed }: Step): string {
  const names = new Intl.ListFormat(i18n.locale).format(pads.map((pad) => padName(mode, pad)));
  return isCrossed ? i18n.t("{names}, crossed out", { names }) : names;
}

/** Where each pad is, for a screen reader. */
export function describeLayout({ setup, layout }: SimonState): string {
  const inReadingOrder = (layout.length > 4 ? [0, 1, 4, 2, 3, 5] : [0, 1, 2, 3]).map((place) =>
    padName(setup.mode, at(layout, place)),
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
  const miss = missed !== undefined && i18n.t("It was {pad}.", { pad: padName(setup.mode, missed) });
  if (phase === "lost")
    return sentences(
      i18n.t("Game over at level {level}.", { level }),
      state.timedOut && i18n.t("Time ran out."),
      miss,
    );
  if (phase === "won") {
    return modeRules[setup.mode].hasTurns
      ? sentences(miss, i18n.t("Game over. Player {player} wins", { player }))
      : i18n.t("Level {level}. You win", { level });
  }
  if (phase === "slipped")
    return sentences(
      miss,
      i18n.t("{hearts, plural, one {# heart} other {# hearts}} left", { hearts: state.hearts }),
    );
  if (phase === "waiting")
    return (
      modeLooks[setup.mode].startPrompt?.() ??
      sentences(
        miss,
        miss && i18n.t("Player {seat} is out.", { seat: lastOut + 1 }),
        i18n.t("Pass to player {player}", { player }),
      )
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
