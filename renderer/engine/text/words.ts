import { i18n } from "@lingui/core";
import type { Direction } from "../rules/direction";
import { at } from "../rules/lists";

/** Text for the player, looked up when it is shown, so that it is always in the language of that moment. */
export type Words = () => string;

/** "1:05". */
export function clockTime(durationMs: number): string {
  const seconds = Math.round(durationMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Whole sentences, one after another. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(i18n.locale, { style: "narrow" }).format(items);
}

export function directionName(direction: Direction): string {
  return at([i18n.t("Up"), i18n.t("Right"), i18n.t("Down"), i18n.t("Left")], direction);
}

/** For a date such as "2026-12-25". Noon keeps it on its day in every time zone. */
export function dateInWords(date: string, options: Intl.DateTimeFormatOptions): string {
  return i18n.date(`${date}T12:00`, options);
}

export function starsInWords(count: number): string {
  return i18n.t("{count, plural, one {# star} other {# stars}}", { count });
}

export function dailyName(date: string): string {
  return i18n.t("Daily, {date}", { date: dateInWords(date, { dateStyle: "long" }) });
}
