import { i18n } from "@lingui/core";
import { useContext } from "preact/hooks";
import type { Purpose } from "../../engine/attempts/purpose";
import { stampOn } from "../../engine/results/calendar";
import { daily } from "../../engine/results/daily";
import { notifyProblem } from "../../engine/system/notices";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { type Daily, type Game, type ListedAttempt, modeOf } from "../../ui/game/contract";
import { recallInTab, rememberInTab } from "../../ui/tab-memory";

export interface GameDaily extends Daily {
  game: Game;
}

export function useDailies(): GameDaily[] {
  return useContext(ArcadeGames).flatMap((game) => (game.dailies ?? []).map((own) => ({ ...own, game })));
}

export function describeDaily(
  { game, key, mode }: GameDaily,
  date: string,
  history = daily.value,
): string | undefined {
  const result = history.results[date]?.[key];
  if (!result) return stampOn(history, date, key) && i18n.t("played");
  const score =
    result.score === undefined ? i18n.t("not solved") : modeOf(game, mode)?.describe(result.score);
  if (result.helped) return i18n.t("{score}, with help", { score });
  return result.hinted ? i18n.t("{score}, with a hint", { score }) : score;
}

export function attemptOn({ game, key }: GameDaily, date: string): ListedAttempt | undefined {
  return game
    .attempts()
    .find(
      ({ purpose }) => purpose.kind === "daily" && purpose.date === date && (purpose.key ?? game.id) === key,
    );
}

export function playDaily(own: GameDaily, date: string): Promise<void> {
  const { game, key, mode } = own;
  const attempt = attemptOn(own, date);
  if (attempt) return game.resume(attempt.id);
  const purpose: Purpose = stampOn(daily.value, date, key)
    ? { kind: "practice" }
    : {
        kind: "daily",
        date,
        ...(key !== game.id && { key }),
      };
  return game.startById({ mode, seed: own.seedFor?.(date) ?? date }, purpose).catch(notifyProblem);
}

/** The past day that the Daily screen shows, if any. It outlasts a game and a reload. */
export const chosenDay = (): string | undefined => recallInTab("daily date");
export const chooseDay = (date: string | undefined): void => rememberInTab("daily date", date ?? "");
