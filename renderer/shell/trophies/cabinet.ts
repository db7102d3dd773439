import { dailyTrophies } from "../../engine/results/daily-trophies";
import { emptyRecord } from "../../engine/results/records";
import { progressOf, type TrophyFacts } from "../../engine/results/trophies";
import { readOwn } from "../../engine/saves/save";
import { type Game } from "../../ui/game/contract";

export interface CabinetEntry {
  trophy: TrophyFacts;
  progress: number;
  goal: number;
  isEarned: boolean;
}

/** The current player's trophies, by game, and then the dailies'. */
export function cabinetOf(games: readonly Game[]): { game?: Game; entries: CabinetEntry[] }[] {
  return [...games, undefined].map((game) => ({
    game,
    entries: (game ? (game.trophies ?? []) : dailyTrophies).map((trophy: TrophyFacts) => {
      const [progress, goal] = [
        progressOf(trophy, readOwn, (key) => game?.recordOf(key) ?? emptyRecord),
        trophy.goal ?? 1,
      ];
      return { trophy, progress, goal, isEarned: progress === goal };
    }),
  }));
}
