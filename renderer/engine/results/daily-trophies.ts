import { i18n } from "@lingui/core";
import type { SaveReader } from "../saves/format";
import { monthsPlayed, mostStampsInADay, shareOfMonth } from "./calendar";
import { daily } from "./daily";

const streak = (read: SaveReader): number => read(daily.format).longestStreak;

export const dailyTrophies = [
  {
    id: "three-days",
    title: () => i18n.t("Habit forming"),
    about: () => i18n.t("Finish a daily three days running."),
    drawing: "M12 21v-9M12 14C5 15 4 10 4 7c5-1 8 2 8 7M12 11c0-5 3-8 8-7 0 4-2 8-8 7M7 21h10",
    goal: 3,
    standing: streak,
  },
  {
    id: "fortnight",
    title: () => i18n.t("Eternal flame"),
    about: () => i18n.t("Keep a streak of fourteen days."),
    drawing:
      "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 2-4 2-7 2 1 2 2 3 3 2-2 2-6 2-9M12 14c3 3 2 6 0 6s-3-3 0-6",
    goal: 14,
    standing: streak,
  },
  {
    id: "full-house",
    title: () => i18n.t("Full house"),
    about: () => i18n.t("Finish all five dailies of one day."),
    drawing: "M3 11l9-8 9 8M5 10v11h14V10M9 12v.1M15 12v.1M12 15v.1M9 18v.1M15 18v.1",
    goal: 5,
    standing: (read: SaveReader) => mostStampsInADay(read(daily.format)),
  },
  {
    id: "full-month",
    title: () => i18n.t("Full moon"),
    about: () => i18n.t("Stamp every day of a month. Late stamps count."),
    drawing:
      "M12 3a9 9 0 100 18 9 9 0 000-18M9 7a2 2 0 100 4 2 2 0 000-4M15 13a1.5 1.5 0 100 3 1.5 1.5 0 000-3M9 16v.1M16 9v.1",
    goal: 100,
    standing(read: SaveReader) {
      const history = read(daily.format);
      return Math.max(
        0,
        ...monthsPlayed(history).map((month) => Math.floor(100 * shareOfMonth(history, month))),
      );
    },
  },
];
