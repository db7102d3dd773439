import { i18n } from "@lingui/core";
import type { Words } from "../../engine/text/words";
import type { Mode } from "../../ui/game/contract";
import type { CodeMode } from "./rules/modes";
import type { RiddleLevel } from "./rules/riddle";
import type { cardIds } from "./saves";

// This table loads with the launcher, so it names its pictures instead of importing them.
export type CardId = (typeof cardIds)[number];
export type HelpPage = "digits" | "gems" | "heist" | "riddle";

/** How a mode reads and looks. Its rules are in rules/modes.ts. */
export interface ModeLook {
  /** What the launcher and Records say of it. */
  listing: Omit<Mode, "id">;
  /** Its card on the start screen, which several modes may share. */
  card: CardId;
  /** For a shared card, in place of the mode's own label. */
  cardLabel?: Words;
  help: HelpPage;
  /** Whether Records charts its wins by the number of guesses. */
  hasChart: boolean;
}

const byGuesses = {
  describe: (count: number) => i18n.t("{count, plural, one {# guess} other {# guesses}}", { count }),
  lowerIsBetter: true,
  hasSecret: true,
};

const riddle = (level: RiddleLevel): ModeLook => ({
  listing: {
    label: () =>
      i18n.t("{level, select, easy {Riddle, easy} medium {Riddle, medium} other {Riddle, hard}}", { level }),
    about: () => i18n.t("The clues are given. Which code fits them all?"),
    ...byGuesses,
  },
  card: "riddle",
  cardLabel: () => i18n.t("Riddle"),
  help: "riddle",
  hasChart: false,
});

const setCode = (lock: "classic" | "pegs", help: HelpPage): ModeLook => ({
  listing: {
    label: () => i18n.t("{lock, select, classic {Set code, Classic} other {Set code, Pegs}}", { lock }),
    about: () => i18n.t("Choose a code for someone else to crack"),
    ...byGuesses,
  },
  card: "set",
  cardLabel: () => i18n.t("Set a code"),
  help,
  hasChart: false,
});

export const modeLooks: Record<CodeMode, ModeLook> = {
  classic: {
    listing: {
      label: () => i18n.t("Classic"),
      about: () => i18n.t("Ten guesses, with a clue for every digit"),
      ...byGuesses,
    },
    card: "classic",
    help: "digits",
    hasChart: true,
  },
  expert: {
    listing: {
      label: () => i18n.t("Expert"),
      about: () => i18n.t("Four guesses, always enough if you are perfect"),
      ...byGuesses,
    },
    card: "expert",
    help: "digits",
    hasChart: true,
  },
  pegs: {
    listing: {
      label: () => i18n.t("Pegs"),
      about: () => i18n.t("Six gems. The clue says how many are right, but not which"),
      ...byGuesses,
    },
    card: "pegs",
    help: "gems",
    hasChart: true,
  },
  heist: {
    listing: {
      label: () => i18n.t("Heist"),
      about: () => i18n.t("Vault after vault, on one purse of guesses"),
      describe: (count) => i18n.t("{count, plural, one {# vault} other {# vaults}}", { count }),
      hasSecret: true,
    },
    card: "heist",
    help: "heist",
    hasChart: false,
  },
  "riddle-easy": riddle("easy"),
  "riddle-medium": riddle("medium"),
  "riddle-hard": riddle("hard"),
  "set-classic": setCode("classic", "digits"),
  "set-pegs": setCode("pegs", "gems"),
};
