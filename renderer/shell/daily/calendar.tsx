import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { getWeekStartByLocale } from "weekstart";
import { datesOf, monthAfter, shareOfMonth, stampOn, wasPlayed } from "../../engine/results/calendar";
import { daily } from "../../engine/results/daily";
import { dayOf } from "../../engine/results/daily-history";
import { at } from "../../engine/rules/lists";
import { systemRegion } from "../../engine/text/language";
import { dateInWords, listOf } from "../../engine/text/words";
import { IconButton } from "../../ui/widgets/button";
import { Icon } from "../../ui/widgets/icon";
import { useDailies } from "./dailies";
import { StampMark } from "./stamp-mark";

interface CalendarProps {
  today: string;
  date: string;
  onChoose: (date: string) => void;
}

export function Calendar({ today, date, onChoose }: CalendarProps): JSX.Element {
  const [history, dailies] = [daily.value, useDailies()];
  const month = date.slice(0, 7);
  const dates = datesOf(month);
  // Days are numbered from Sunday, on which 2023 began.
  const firstDay = getWeekStartByLocale(systemRegion.value);
  const week = datesOf("2023-01").slice(firstDay, firstDay + 7);
  const blanks = (dayOf(at(dates, 0)) - dayOf(at(week, 0)) + 70_000) % 7;
  const turn = (months: number): void =>
    onChoose(
      months > 0 && monthAfter(month, 1) === today.slice(0, 7) ? today : `${monthAfter(month, months)}-01`,
    );
  return (
    <section class="sheet calendar">
      <div class="bar">
        <IconButton icon="back" label={i18n.t("Previous month")} onClick={() => turn(-1)} />
        <h2>{dateInWords(date, { month: "long", year: "numeric" })}</h2>
        {shareOfMonth(history, month) === 1 && (
          <span class="badge">
            <Icon name="trophy" /> {i18n.t("Full month")}
          </span>
        )}
        <IconButton
          icon="next"
          label={i18n.t("Next month")}
          disabled={month >= today.slice(0, 7)}
          onClick={() => turn(1)}
        />
      </div>
      <div class="days">
        {week.map((day) => (
          <small key={day} aria-hidden="true">
            {dateInWords(day, { weekday: "short" })}
          </small>
        ))}
        {dates.map((day, index) => {
          const stamped = dailies.flatMap((own) => {
            const stamp = stampOn(history, day, own.key);
            return stamp ? { own, stamp } : [];
          });
          return (
            <button
              key={day}
              type="button"
              class={`day ${wasPlayed(history, day) ? "played" : ""}`}
              style={{ gridColumnStart: index === 0 ? blanks + 1 : undefined }}
              aria-label={dateInWords(day, { dateStyle: "long" })}
              aria-description={listOf(
                stamped.map(({ own, stamp }) =>
                  stamp === "late" ? i18n.t("{name}, late", { name: own.label() }) : own.label(),
                ),
              )}
              aria-pressed={day === date}
              aria-current={day === today ? "date" : undefined}
              disabled={day > today}
              onClick={() => onChoose(day)}
            >
              {index + 1}
              <span>
                {stamped.map(({ own, stamp }) => (
                  <StampMark key={own.key} own={own} stamp={stamp} />
                ))}
              </span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
