import { i18n } from "@lingui/core";
import { tile } from "../../levels/board/board";
import { shippedName } from "../../levels/shipped-name";
import { isOnTour, numberOf, setOf } from "./course-times";
import { type Layout, type RollSetup, timeOf } from "./rules/game";
import { type Medal, targetAfter, type Timed } from "./rules/medals";
import { applesTaken, keysLeft, type Run, type RunEvent } from "./rules/run";

export function courseName({ mode, name }: RollSetup): string {
  return mode === "course" ? shippedName(name) : name;
}

export function setNames(): string[] {
  return [
    i18n.t("Garden Paths"),
    i18n.t("Toy Workshop"),
    i18n.t("Seaside"),
    i18n.t("Mole Tunnels"),
    i18n.t("Snowy Peak"),
  ];
}

/** Where a shipped course is found. */
export function spotOf(courseId: string): string {
  const [set, number] = [setNames()[setOf(courseId)], numberOf(courseId)];
  return isOnTour(courseId)
    ? i18n.t("{set}, course {number}", { set, number })
    : i18n.t("{set}, plain course {number}", { set, number });
}

export function medalName(medal: Medal): string {
  return { bronze: i18n.t("Bronze"), silver: i18n.t("Silver"), gold: i18n.t("Gold") }[medal];
}

/** Takes hundredths of a second. */
export function bareSeconds(time: number, digits = 2): string {
  return i18n.number(time / 100, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  });
}

export function seconds(time: number, digits = 2): string {
  return i18n.t("{seconds} s", { seconds: bareSeconds(time, digits) });
}

export function describeGap(time: number, course: Timed): string {
  const target = targetAfter(time, course);
  const isHare = course.rulesVersion > 1;
  if (!target && course.pilotTime === null) return i18n.t("That is the top medal.");
  if (!target) return isHare ? i18n.t("Faster than the Hare!") : i18n.t("Faster than the autopilot!");
  if (target.prize === "pilot")
    return isHare
      ? i18n.t("The Hare takes {time}.", { time: seconds(target.time) })
      : i18n.t("That is the top medal.");
  return i18n.t("{medal, select, gold {{gap} faster earns gold.} other {{gap} faster earns silver.}}", {
    medal: target.prize,
    gap: seconds(time - target.time),
  });
}

export function describeNoWay({ rulesVersion }: Layout): string {
  return rulesVersion > 1
    ? i18n.t("The Hare found no way to the flag.")
    : i18n.t("The autopilot found no way to the flag.");
}

/** How a run compares with the ghost of another player. */
export function describeRace(time: number, name: string, ghostTime: number): string {
  const gap = seconds(Math.abs(time - ghostTime));
  if (time === ghostTime) return i18n.t("A dead heat with {name}'s ghost.", { name });
  return time > ghostTime
    ? i18n.t("{name}'s ghost was {gap} faster.", { name, gap })
    : i18n.t("You beat {name}'s ghost by {gap}.", { name, gap });
}

/** Whether the status should tell of it. What happens to a conker is not told. */
export function isNews({ kind, body = 0 }: RunEvent, run: Run): boolean {
  const isTold = ["fall", "burrow", "apple", "key", "home", "finish"].includes(kind);
  return isTold && run.physics.bodiesOf(run)[body]?.kind === "hedgehog";
}

export function describeRun(run: Run, news: RunEvent | undefined): string {
  const { apples, board } = run.ground;
  if (run.isFinished) return i18n.t("Finished in {seconds} s", { seconds: bareSeconds(timeOf(run)) });
  if (news?.kind === "fall") return i18n.t("Down a hole! The clock runs on.");
  if (news?.kind === "home") return i18n.t("A hoglet is home.");
  if (news?.kind === "burrow") return i18n.t("Out of the twin burrow.");
  if (news?.kind === "apple")
    return i18n.t("Apple {taken} of {count}.", { taken: applesTaken(run), count: apples.length });
  if (news?.kind !== "key") return i18n.t("Rolling.");
  const left = keysLeft(run);
  if (left > 0) return i18n.t("{left, plural, one {# key} other {# keys}} to go.", { left });
  return board.tiles.includes(tile.gate) ? i18n.t("The gates are open.") : i18n.t("That was the last key.");
}
