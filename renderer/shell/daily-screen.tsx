import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { daily } from "../engine/results/daily";
import { daysBefore, localDate, streakOf } from "../engine/results/daily-history";
import { type Game, modeOf } from "../engine/game";
import { capitalised, counted } from "../engine/words";
import { games } from "./games";
import { startGame } from "../ui/game/start-game";
import { go } from "../ui/router";
import { Button } from "../ui/widgets/button";
import { Choice } from "../ui/widgets/choice";
import { CopyButton } from "../ui/widgets/copy-button";
import { Icon } from "../ui/widgets/icon";
import { Page } from "../ui/widgets/page";
import { Cover } from "../ui/widgets/picture";

const dailyGames = (): Game[] => games.filter(({ dailyMode }) => dailyMode);

function resultOf(game: Game, date: string): string | undefined {
  const result = daily.value.results[date]?.[game.id];
  if (!result) return undefined;
  const score =
    result.score === undefined ? "not solved" : modeOf(game, game.dailyMode ?? "")?.describe(result.score);
  return `${score}${result.hinted ? ", with a hint" : ""}`;
}

const isBegun = (game: Game, date: string): boolean => game.saves.slots.value[date]?.setup.seed === date;

function play(game: Game, date: string): void {
  if (isBegun(game, date)) go(`/${game.id}/play/${date}`);
  else void startGame(game, { game: game.id, mode: game.dailyMode ?? "", seed: date }, date);
}

export function DailyScreen(): JSX.Element {
  const [today, setToday] = useState(() => localDate(new Date()));
  // Yesterday stays open, for a game left unfinished at midnight and for a day lost to a flight.
  const [daysAgo, setDaysAgo] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate(new Date())), 5000);
    return () => clearInterval(timer);
  }, []);

  const date = daysBefore(today, daysAgo);
  const streak = streakOf(daily.value, today);
  const summary = (): string =>
    [
      `Tiltcade daily ${date}`,
      ...dailyGames().map((game) => `${game.title}: ${resultOf(game, date) ?? "not played"}`),
      `Streak: ${counted(streak, "day")}`,
    ].join("\n");
  return (
    <Page title="Daily" back="/" tools={<CopyButton label="Copy result" text={summary} />}>
      <div class="sheet streaks">
        <p class="figure">
          <strong>{streak}</strong> day streak
        </p>
        <p class="figure">
          <strong>{daily.value.longestStreak}</strong> longest
        </p>
        <p class="figure">
          <strong>{daily.value.daysPlayed}</strong> days in all
        </p>
        <Choice
          label={date}
          options={[
            [0, "Today"],
            [1, "Yesterday"],
          ]}
          value={daysAgo}
          onChange={setDaysAgo}
        />
      </div>
      <ul class="dailies">
        {dailyGames().map((game, index) => {
          const result = resultOf(game, date);
          const action = result ? "Look again" : isBegun(game, date) ? "Continue" : "Play";
          return (
            <li key={game.id} class="sheet" data-theme={game.id}>
              <Cover game={game} />
              <div class="stack">
                <h2>{game.title}</h2>
                <p class="row">
                  {result && <Icon name="check" />} {result ? capitalised(result) : "The same for everyone"}
                </p>
                <Button
                  primary={!result}
                  aria-label={`${action}: ${game.title}`}
                  data-first={index === 0 || undefined}
                  onClick={() => play(game, date)}
                >
                  {action}
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
    </Page>
  );
}
