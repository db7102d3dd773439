import type { RollSetup } from "./game";

export const medals = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof medals)[number];

/** The slowest times that earn them, in hundredths of a second. */
export type MedalTimes = Record<"gold" | "silver", number>;
export type Timed = Pick<RollSetup, "rulesVersion" | "pilotTime" | "medalTimes">;

/** In per cent of a time. The Hare is much quicker than the autopilot, and a maker is only human. */
const margins = {
  1: { gold: 125, silver: 175 },
  2: { gold: 150, silver: 250 },
  maker: { gold: 105, silver: 160 },
};

/** Rounded up to a tenth of a second. */
function timesFrom(time: number, { gold, silver }: MedalTimes): MedalTimes {
  return { gold: Math.ceil((time * gold) / 1000) * 10, silver: Math.ceil((time * silver) / 1000) * 10 };
}

export const medalTimesOfMaker = (time: number): MedalTimes => timesFrom(time, margins.maker);

/** Undefined for a course that nobody has proven. */
export function medalTimesOf({ rulesVersion, pilotTime, medalTimes }: Timed): MedalTimes | undefined {
  return medalTimes ?? (pilotTime === null ? undefined : timesFrom(pilotTime, margins[rulesVersion]));
}

/** Whoever is the first to finish a course deserves gold. */
export function medalFor(time: number, course: Timed): Medal {
  const times = medalTimesOf(course);
  if (!times || time <= times.gold) return "gold";
  return time <= times.silver ? "silver" : "bronze";
}

/** What to beat next: a medal, or after gold the Hare or the autopilot. */
export function targetAfter(
  time: number,
  course: Timed,
): { prize: "silver" | "gold" | "pilot"; time: number } | undefined {
  const [times, { pilotTime }] = [medalTimesOf(course), course];
  if (times && time > times.silver) return { prize: "silver", time: times.silver };
  if (times && time > times.gold) return { prize: "gold", time: times.gold };
  return pilotTime !== null && time >= pilotTime ? { prize: "pilot", time: pilotTime } : undefined;
}
