import { i18n } from "@lingui/core";
import type { ModeRecord } from "../../engine/results/records";
import type { Result } from "../../engine/results/result";
import type { Trophy } from "../../engine/results/trophies";
import type { CodeSetup, CodeState } from "./rules/game";
import { modeRules } from "./rules/modes";
import { collection } from "./saves";

const isClean = ({ won, hinted }: Result<CodeSetup>): boolean => won && !hinted;
const within = (guesses: number, { best }: ModeRecord): number =>
  Number(best !== undefined && best.score <= guesses);

export const trophies: Trophy<CodeSetup, CodeState, string>[] = [
  {
    id: "three-guesses",
    title: () => i18n.t("Light fingers"),
    about: () => i18n.t("Open a Classic vault in three guesses."),
    drawing: "M7 12a5 5 0 100 10 5 5 0 000-10M10.5 13.5L21 3M17 7l3 3M14 10l2 2",
    standing: (_read, recordOf) => within(3, recordOf("classic")),
  },
  {
    id: "bare-hands",
    title: () => i18n.t("Bare hands"),
    about: () => i18n.t("Win Expert with no helper and no hint."),
    drawing: "M4 3v6a4 4 0 008 0V3M8 13v3a5 5 0 0010 0v-2M18 8a3 3 0 100 6 3 3 0 000-6",
    reached: (result) => isClean(result) && result.mode === "expert" && !result.notes?.includes("helper"),
  },
  {
    id: "jeweller",
    title: () => i18n.t("Jeweller"),
    about: () => i18n.t("Win Pegs in four guesses."),
    drawing: "M7 4h10l5 6-10 11L2 10zM2 10h20M9 4l-1 6 4 11 4-11-1-6",
    standing: (_read, recordOf) => within(4, recordOf("pegs")),
  },
  {
    id: "tenth-guess",
    title: () => i18n.t("Saved by the bell"),
    about: () => i18n.t("Open a vault with the tenth guess."),
    drawing: "M3 18h18c-4-3-1-13-9-13S7 15 3 18M12 5V2M10 21h4",
    reached: ({ won, score }) => won && score === 10,
  },
  {
    id: "five-vaults",
    title: () => i18n.t("Cat burglar"),
    about: () => i18n.t("Open five vaults in one Heist."),
    drawing: "M1 9q5-4 11-1 6-3 11 1c0 9-8 9-11 5-3 4-11 4-11-5M5 11q2 2 4 1M19 11q-2 2-4 1",
    goal: 5,
    standing: (_read, recordOf) => recordOf("heist").best?.score ?? 0,
  },
  {
    id: "crown-jewels",
    title: () => i18n.t("Crown jewels"),
    about: () => i18n.t("Collect twelve kinds of loot."),
    drawing: "M4 18L2 7l6 5 4-8 4 8 6-5-2 11zM4 21h16M12 14v.1",
    goal: 12,
    standing: (read) => read(collection.format).length,
  },
  {
    id: "detective",
    title: () => i18n.t("Detective"),
    about: () => i18n.t("Answer a hard riddle with the first guess, with no hint."),
    drawing: "M10 3a7 7 0 100 14 7 7 0 000-14M15 15l7 7M7 10l2 2 4-4",
    standing: (_read, recordOf) => within(1, recordOf("riddle-hard")),
  },
  {
    id: "no-pencil",
    title: () => i18n.t("All in the head"),
    about: () => i18n.t("Answer a medium riddle with the first guess, without a single mark."),
    drawing:
      "M7 15a4 4 0 01-1-8 5 5 0 019-2 5 5 0 013 9c-2 3-8 4-11 1M6 18.5v.1M3 21v.1M9 10v.1M12 10v.1M15 10v.1",
    reached: (result) => isClean(result) && result.mode === "riddle-medium" && result.moves.length === 1,
  },
  {
    id: "pen-friend",
    title: () => i18n.t("Pen friend"),
    about: () => i18n.t("Crack a code that someone has set."),
    drawing: "M2 5h20v14H2zM2 5l8 7M22 5l-8 7M12 11a2 2 0 100 4 2 2 0 000-4",
    isForTakingPart: true,
    reached: ({ won, setup }) => won && modeRules[setup.mode].hasChosenCode,
  },
];
