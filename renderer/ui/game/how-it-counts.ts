import { i18n } from "@lingui/core";
import { createContext } from "preact";
import { isCounted, mayBeKnown } from "../../engine/attempts/purpose";
import { sentences } from "../../engine/text/words";
import { type Game, modeOf } from "./contract";

/** What every ending says under its title, if the game did not count in full. */
export const EndingNote = createContext<string | undefined>(undefined);

export function howItCounts(game: Game, attemptId: string): string | undefined {
  const attempt = game.attempts().find(({ id }) => id === attemptId);
  if (!attempt || !isCounted(attempt.purpose)) return undefined;
  const { identity, purpose, helped } = attempt;
  const mode = modeOf(game, identity.mode);
  // A code that a person has set is always opened in this way.
  if (mayBeKnown(purpose, mode) && !identity.isHandmade)
    return i18n.t("Opened by its ID, so it earns no record, stars or prizes.");
  if (!helped || !mode) return undefined;
  const best = mode.tally ? undefined : game.recordOf(identity.record ?? mode.id).helpedBest;
  return sentences(
    i18n.t("Played with help, so it sets no record."),
    best && i18n.t("Your best with help: {score}", { score: mode.describe(best.score) }),
  );
}
