import * as v from "valibot";

export const sizes = { small: [40, 24], medium: [62, 36], large: [94, 54] } as const;
/** Ticks to a cell. Each is even, so that boost is exactly twice as fast. */
export const speeds = { slow: 8, normal: 6, fast: 4 } as const;
export const arenas = ["open", "pillars", "cross", "fortress", "rubble"] as const;
export const levels = ["easy", "medium", "hard", "expert"] as const;
export const targets = [1, 3, 5, 10] as const;

export const optionsSchema = v.object({
  size: v.picklist(["small", "medium", "large"]),
  speed: v.picklist(["slow", "normal", "fast"]),
  arena: v.picklist(arenas),
  /** The score that wins the match. */
  target: v.picklist(targets),
  seats: v.pipe(v.array(v.picklist(["person", ...levels])), v.minLength(2), v.maxLength(4)),
});
export const cyclesModes = ["arcade", "classic"] as const;

/** For new matches. Under version 1 a rider could step into the bullet that it had just fired. */
export const rulesVersion = 2;

export const setupSchema = v.object({
  rulesVersion: v.picklist([1, rulesVersion]),
  mode: v.picklist(cyclesModes),
  seed: v.string(),
  ...optionsSchema.entries,
});

export type CyclesOptions = v.InferOutput<typeof optionsSchema>;
export type CyclesSetup = v.InferOutput<typeof setupSchema>;
export type Level = (typeof levels)[number];

export const defaultOptions: CyclesOptions = {
  size: "large",
  speed: "normal",
  arena: "open",
  target: 3,
  seats: ["person", "easy"],
};

/** The mode part of a game ID, such as "arcade-large-normal-open-3-person-easy". */
export function modeText({
  mode,
  size,
  speed,
  arena,
  target,
  seats,
}: CyclesOptions & Pick<CyclesSetup, "mode">): string {
  return [mode, size, speed, arena, target, ...seats].join("-");
}

/** A bare "arcade" or "classic" has the default options. */
export function readSetup(text: string, seed: string): CyclesSetup | undefined {
  const [mode, size, speed, arena, target, ...seats] = text.split("-");
  const options = size === undefined ? defaultOptions : { size, speed, arena, target: Number(target), seats };
  const setup = { rulesVersion, mode, seed, ...options };
  return v.is(setupSchema, setup) ? setup : undefined;
}
