import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Purpose } from "../engine/attempts/purpose";
import { notifyProblem } from "../engine/notices";
import { daily } from "../engine/results/daily";
import { daysBefore, streakOf } from "../engine/results/daily-history";
import { ArcadeGames } from "../ui/game/arcade-games";
import { type Game, type ListedAttempt, modeOf } from "../ui/game/contract";
import { Button } from "../ui/widgets/button";
import { Choice } from "../ui/widgets/choice";
import { CopyButton } from "../ui/widgets/copy-button";
import { Figure } from "../ui/widgets/figure";
import { Icon } from "../ui/widgets/icon";
import { Page } from "../ui/widgets/page";
import { Cover } from "../ui/widgets/picture";
import { useToday } from "./today";

function resultOf(game: Game, date: string): string | undefined {
  const result = daily.value.results[date]?.[game.id];
  if (!result) return undefined;
  const score =
    result.score === undefined
      ? i18n.t("not solved")
      : modeOf(game, game.dailyMode ?? "")?.describe(result.score);
  return result.hinted ? i18n.t("{score}, with a hint", { score }) : score;
}

function attemptOn(game: Game, date: string): ListedAttempt | undefined {
  return game.attempts().find(({ purpose }) => purpose.kind === "daily" && purpose.date === date);
}

function play(game: Game, date: string): Promise<void> {
  const attempt = attemptOn(game, date);
  if (attempt) return game.resume(attempt.id);
  const purpose: Purpose = resultOf(game, date) ? { kind: "practice" } : { kind: "daily", date };
  return game.startById({ mode: game.dailyMode ?? "", seed: date }, purpose).catch(notifyProblem);
}

export function DailyScreen(): JSX.Element {
  const games = useContext(ArcadeGames).filter(({ dailyMode }) => dailyMode);
  const today = useToday();
  // Yesterday stays open, for a game left unfinished at midnight and for a day lost to a flight.
  const [daysAgo, setDaysAgo] = useState(0);
  const date = daysBefore(today, daysAgo);
  const { longestStreak, daysPlayed } = daily.value;
  const streak = streakOf(daily.value, today);
  const summary = (): string =>
    [
      i18n.t("Tiltcade daily {date}", { date }),
      ...games.map((game) =>
        i18n.t("{game}: {result}", {
          game: game.title(),
          result: resultOf(game, date) ?? i18n.t("not played"),
        }),
      ),
      i18n.t("Streak: {streak, plural, one {# day} other {# days}}", { streak }),
    ].join("\n");

  return (
    <Page
      title={i18n.t("Daily")}
      back="/"
      tools={<CopyButton label={i18n.t("Copy result")} text={summary} />}
    >
      <div class="sheet streaks">
        <Figure value={streak} caption={i18n.t("{streak, plural, other {day streak}}", { streak })} />
        <Figure value={longestStreak} caption={i18n.t("longest")} />
        <Figure
          value={daysPlayed}
          caption={i18n.t("{daysPlayed, plural, one {day in all} other {days in all}}", { daysPlayed })}
        />
        <Choice
          label={date}
          options={[
            [0, i18n.t("Today")],
            [1, i18n.t("Yesterday")],
          ]}
          value={daysAgo}
          onChange={setDaysAgo}
        />
      </div>
      <ul class="dailies">
        {games.map((game, index) => (
          <DailyCard key={game.id} game={game} date={date} isFirst={index === 0} />
        ))}
      </ul>
    </Page>
  );
}

function DailyCard({ game, date, isFirst }: { game: Game; date: string; isFirst: boolean }): JSX.Element {
  const result = resultOf(game, date);
  const action = result ? i18n.t("Look again") : attemptOn(game, date) ? i18n.t("Continue") : i18n.t("Play");
  return (
    <li class="sheet" data-theme={game.id}>
      <Cover game={game} />
      <div class="stack">
        <h2>{game.title()}</h2>
        <p class="row">
          {result && <Icon name="check" />}
          <span class="result">{result ?? i18n.t("The same for everyone")}</span>
        </p>
        <Button
          primary={!result}
          aria-label={i18n.t("{action}: {game}", { action, game: game.title() })}
          data-first={isFirst || undefined}
          onClick={() => void play(game, date)}
        >
          {action}
        </Button>
      </div>
    </li>
  );
}
