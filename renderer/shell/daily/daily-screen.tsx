import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { stampOn } from "../../engine/results/calendar";
import { daily } from "../../engine/results/daily";
import { streakOf } from "../../engine/results/daily-history";
import { dateInWords } from "../../engine/text/words";
import { Button } from "../../ui/widgets/button";
import { CopyButton } from "../../ui/widgets/copy-button";
import { Figure } from "../../ui/widgets/figure";
import { Page } from "../../ui/widgets/page";
import { Cover } from "../../ui/widgets/picture";
import { WhoIsPlaying } from "../../ui/widgets/player-face";
import { Calendar } from "./calendar";
import {
  attemptOn,
  chooseDay,
  chosenDay,
  describeDaily,
  type GameDaily,
  playDaily,
  useDailies,
} from "./dailies";
import { StampMark } from "./stamp-mark";
import { useToday } from "./today";

export function DailyScreen(): JSX.Element {
  const [dailies, today] = [useDailies(), useToday()];
  const chosen = chosenDay();
  const date = chosen && chosen < today ? chosen : today;
  const choose = (day: string): void => chooseDay(day === today ? undefined : day);
  const { longestStreak, daysPlayed } = daily.value;
  const streak = streakOf(daily.value, today);
  const summary = (): string =>
    [
      i18n.t("Tiltcade daily {date}", { date }),
      ...dailies.map((own) =>
        i18n.t("{game}: {result}", {
          game: own.label(),
          result: describeDaily(own, date) ?? i18n.t("not played"),
        }),
      ),
      i18n.t("Streak: {streak, plural, one {# day} other {# days}}", { streak }),
    ].join("\n");

  return (
    <Page
      title={i18n.t("Daily")}
      back="/"
      class="daily-page"
      tools={
        <>
          <WhoIsPlaying />
          <CopyButton label={i18n.t("Copy result")} text={summary} />
        </>
      }
    >
      <section class="day-sheet">
        <h2>{date === today ? i18n.t("Today") : dateInWords(date, { dateStyle: "full" })}</h2>
        {date !== today && (
          <p class="muted">{i18n.t("A missed day earns a late stamp, and does not mend a streak.")}</p>
        )}
        <ul class="dailies">
          {dailies.map((own, index) => (
            <DailyCard key={own.key} own={own} date={date} isFirst={index === 0} />
          ))}
        </ul>
      </section>
      <Calendar today={today} date={date} onChoose={choose} />
      <div class="sheet streaks">
        <Figure value={streak} caption={i18n.t("{streak, plural, other {day streak}}", { streak })} />
        <Figure value={longestStreak} caption={i18n.t("longest")} />
        <Figure
          value={daysPlayed}
          caption={i18n.t("{daysPlayed, plural, one {day in all} other {days in all}}", { daysPlayed })}
        />
      </div>
    </Page>
  );
}

function DailyCard({ own, date, isFirst }: { own: GameDaily; date: string; isFirst: boolean }): JSX.Element {
  const [result, stamp] = [describeDaily(own, date), stampOn(daily.value, date, own.key)];
  const action = result ? i18n.t("Look again") : attemptOn(own, date) ? i18n.t("Continue") : i18n.t("Play");
  return (
    <li class="sheet">
      <Cover game={own.cover ?? own.game} />
      <div>
        <h3>{own.label()}</h3>
        <p class="row">
          <StampMark own={own} stamp={stamp} />
          <span class="result muted">
            {stamp === "late"
              ? i18n.t("{name}, late", { name: result })
              : (result ?? i18n.t("Your first result counts"))}
          </span>
        </p>
      </div>
      <Button
        primary={!result}
        aria-label={i18n.t("{action}: {game}", { action, game: own.label() })}
        data-first={isFirst || undefined}
        onClick={() => void playDaily(own, date)}
      >
        {action}
      </Button>
    </li>
  );
}
