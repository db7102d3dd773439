import { i18n } from "@lingui/core";
import type { Mode } from "../../ui/game/contract";
import type { CyclesMode } from "./rules/modes";
import { rivalsBeatenUnhelped } from "./saves";

// This table loads with the launcher, so it names its pictures instead of importing them.
export type HelpStep = "fuel" | "edge" | "gifts";

/** How a mode reads and looks. Its rules are in rules/modes.ts. */
export interface ModeLook {
  /** What the launcher and Records say of it. */
  listing: Omit<Mode, "id">;
  /** The last step of "How to play", after those that every mode has. */
  helpStep: HelpStep;
  /** The screen that its matches return to, if it has one of its own. */
  menuPath?: string;
}

const describe = (lead: number): string => i18n.t("won by {lead}", { lead });

export const modeLooks: Record<CyclesMode, ModeLook> = {
  arcade: {
    listing: {
      label: () => i18n.t("Arcade"),
      about: () => i18n.t("Open edges, fuel, boost and bullets"),
      describe,
    },
    helpStep: "fuel",
  },
  classic: {
    listing: {
      label: () => i18n.t("Classic"),
      about: () => i18n.t("A walled arena, and steering alone"),
      describe,
    },
    helpStep: "edge",
  },
  frenzy: {
    listing: {
      label: () => i18n.t("Frenzy"),
      about: () => i18n.t("Pick-ups, and walls that close in"),
      describe,
    },
    helpStep: "gifts",
  },
  career: {
    listing: {
      label: () => i18n.t("Career"),
      about: () => i18n.t("Twelve rivals to beat"),
      describe,
      tally: {
        of: rivalsBeatenUnhelped,
        describe: (count) => i18n.t("{count, plural, one {# rival} other {# rivals}}", { count }),
      },
    },
    helpStep: "fuel",
    menuPath: "/cycles/career",
  },
};
