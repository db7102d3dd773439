export const medals = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof medals)[number];

/** In per cent of the autopilot's time. */
const margins = { silver: 175, gold: 125 };

/** The slowest time that earns it, in hundredths, rounded up to a tenth of a second. */
export function timeFor(medal: "silver" | "gold", pilotTime: number): number {
  return Math.ceil((pilotTime * margins[medal]) / 1000) * 10;
}

/** Whoever finishes a course that has beaten the autopilot deserves gold. */
export function medalFor(time: number, pilotTime: number | null): Medal {
  if (pilotTime === null || time <= timeFor("gold", pilotTime)) return "gold";
  return time <= timeFor("silver", pilotTime) ? "silver" : "bronze";
}

/** The next medal up, and how much time has to go for it. */
export function gapToNext(time: number, pilotTime: number | null): { medal: Medal; gap: number } | undefined {
  const earned = medalFor(time, pilotTime);
  if (earned === "gold" || pilotTime === null) return undefined;
  const medal = earned === "silver" ? "gold" : "silver";
  return { medal, gap: time - timeFor(medal, pilotTime) };
}
