import { i18n } from "@lingui/core";
import type { Trophy } from "../../engine/results/trophies";
import { challenges } from "./rules/challenges";
import { fullHearts, type SimonMove, type SimonSetup, type SimonState } from "./rules/game";
import { longest, stars } from "./saves";

export const trophies: Trophy<SimonSetup, SimonState, SimonMove>[] = [
  {
    id: "ten-deep",
    title: () => i18n.t("Good memory"),
    about: () => i18n.t("Reach level 10 in Classic."),
    drawing: "M9 18V5l11-2v13M9 9l11-2M6 15a3 3 0 100 6 3 3 0 000-6M17 13a3 3 0 100 6 3 3 0 000-6",
    goal: 10,
    standing: (_read, recordOf) => recordOf("classic").best?.score ?? 0,
  },
  {
    id: "elephant",
    title: () => i18n.t("Elephant"),
    about: () => i18n.t("Reach level 20 in Classic."),
    drawing:
      "M8 6C0 1 0 17 7 14M16 6c8-5 8 11 1 8M10 15C3 11 8 4 12 4s9 7 2 11v4q1 1 3 0-1 4-5 3-2-1-2-7M10 10v.1M14 10v.1",
    goal: 20,
    standing: (_read, recordOf) => recordOf("classic").best?.score ?? 0,
  },
  {
    id: "solder",
    title: () => i18n.t("Well connected"),
    about: () => i18n.t("Win on the circuit board."),
    drawing: "M6 6h12v12H6zM10 10h4v4h-4zM9 2v4M15 2v4M9 18v4M15 18v4M2 9h4M2 15h4M18 9h4M18 15h4",
    standing: (_read, recordOf) => Number(recordOf("board").best?.won ?? false),
  },
  {
    id: "disco",
    title: () => i18n.t("Disco fever"),
    about: () => i18n.t("Reach level 14 in 1978."),
    drawing: "M12 1v4a8 8 0 100 16 8 8 0 000-16c-5 4-5 12 0 16 5-4 5-12 0-16M4.5 10h15M4.5 16h15",
    goal: 14,
    standing: (read, recordOf) => Math.max(read(longest.format).length, recordOf("1978").best?.score ?? 0),
  },
  {
    id: "choir",
    title: () => i18n.t("Dawn chorus"),
    about: () => i18n.t("Win Starter without losing a heart."),
    drawing: "M2 10l5 2c3 1 5-1 5-3a4 4 0 018 0l3 1-3 1c0 10-15 11-18-1M16 8v.1M10 19v3M14 18v4",
    reached: ({ won, mode }, { hearts }) => won && mode === "starter" && hearts === fullHearts,
  },
  {
    id: "last-heart",
    title: () => i18n.t("Heart in mouth"),
    about: () => i18n.t("Win a challenge on your last heart."),
    drawing: "M12 7c2-5 10-3 9 3-1 4-5 8-9 11-4-3-8-7-9-11-1-6 7-8 9-3l-2 4 3 2-1 4",
    reached: ({ won, mode }, { hearts }) => won && mode === "challenge" && hearts === 1,
  },
  {
    id: "finale",
    title: () => i18n.t("Maestro"),
    about: () => i18n.t("Win the last challenge, with five twists at once."),
    drawing: "M3 21L17 7M3 21l3-1-2-2zM19 2v3M22 8h-3M14 3l1 2M21 3l-2 2M12 17q5 4 9-2",
    standing: (read) => read(stars.format)[challenges.length] ?? 0,
  },
  {
    id: "party-piece",
    title: () => i18n.t("Party piece"),
    about: () => i18n.t("Build a sequence of ten in Party."),
    drawing: "M3 21L8 8l8 8zM6 14l4 4M12 7q3-2 1-5M17 12q2-3 5-1M15 9l4-4M21 17v.1M7 3v.1",
    goal: 10,
    reached: ({ mode }, { sequence }) => (mode === "party" ? sequence.length : 0),
  },
];
