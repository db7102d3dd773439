import * as v from "valibot";
import { range } from "../../../engine/rules/lists";
import { type CyclesMode, cyclesModes, modeRules, openModes } from "./modes";

export { openModes };

export const sizes = { small: [40, 24], medium: [62, 36], large: [94, 54] } as const;
/** Ticks to a cell. Each is even, so that boost is exactly twice as fast. */
export const speeds = { slow: 8, normal: 6, fast: 4 } as const;
export const arenas = [
  "open",
  "pillars",
  "cross",
  "fortress",
  "rubble",
  "lanes",
  "island",
  "corners",
  "dots",
  "gates",
  "stairs",
  "ring",
] as const;
export const levels = ["easy", "medium", "hard", "expert"] as const;
export const targets = [1, 3, 5, 10] as const;
/** The Career's rivals, from the first to the last. */
export const rivals = [
  "pip",
  "moth",
  "dash",
  "ivy",
  "magpie",
  "zig",
  "wisp",
  "fang",
  "kestrel",
  "mason",
  "volt",
  "oracle",
] as const;

const seatNumber = v.picklist([0, 1, 2, 3]);

export const optionsEntries = {
  size: v.picklist(["small", "medium", "large"]),
  speed: v.picklist(["slow", "normal", "fast"]),
  arena: v.picklist(arenas),
  /** The score that wins the match. */
  target: v.picklist(targets),
  seats: v.pipe(v.array(v.picklist(["person", "nobody", ...levels, ...rivals])), v.maxLength(4)),
  /** The seats that have stabilisers. */
  stabilised: v.optional(v.array(seatNumber)),
};

/** For new matches. Under version 1 a rider could step into the bullet that it had just fired. */
export const rulesVersion = 2;

const seatedSchema = v.object({
  seat: seatNumber,
  /** Empty for a player of another device. */
  id: v.string(),
  name: v.string(),
  /** The prizes that they wear. */
  look: v.optional(v.object({ hull: v.number(), trail: v.number() })),
});
export type Seated = v.InferOutput<typeof seatedSchema>;

export const setupSchema = v.pipe(
  v.object({
    rulesVersion: v.picklist([1, rulesVersion]),
    mode: v.picklist(cyclesModes),
    seed: v.string(),
    ...optionsEntries,
    /** Who sits where, in Together. A person who is not listed is a guest. */
    players: v.optional(v.array(seatedSchema)),
  }),
  v.check(({ seats }) => takenSeats(seats).length >= 2),
);

export type CyclesSetup = v.InferOutput<typeof setupSchema>;
export type CyclesOptions = Pick<CyclesSetup, keyof typeof optionsEntries>;
export type SeatKind = CyclesOptions["seats"][number];
export type Level = (typeof levels)[number];
export type Rival = (typeof rivals)[number];

export const defaultOptions: CyclesOptions = {
  size: "large",
  speed: "normal",
  arena: "open",
  target: 3,
  seats: ["person", "easy"],
};

export function takenSeats(seats: readonly string[]): number[] {
  return [...seats.keys()].filter((seat) => seats[seat] !== "nobody");
}

export function seatsOfPeople(seats: readonly string[]): number[] {
  return [...seats.keys()].filter((seat) => seats[seat] === "person");
}

export function isComputer(kind: SeatKind | undefined): kind is Level | Rival {
  return kind !== undefined && kind !== "person" && kind !== "nobody";
}

/** Changes one seat and no other. Empty seats at the end are left off. */
export function withSeat(seats: readonly SeatKind[], seat: number, kind: SeatKind): SeatKind[] {
  const all = range(4).map((each) => (each === seat ? kind : (seats[each] ?? "nobody")));
  return all.slice(0, all.findLastIndex((each) => each !== "nobody") + 1);
}

const homes: Record<Rival, Pick<CyclesOptions, "arena" | "size" | "speed">> = {
  pip: { arena: "corners", size: "small", speed: "slow" },
  moth: { arena: "island", size: "small", speed: "slow" },
  dash: { arena: "lanes", size: "medium", speed: "normal" },
  ivy: { arena: "fortress", size: "medium", speed: "normal" },
  magpie: { arena: "pillars", size: "medium", speed: "normal" },
  zig: { arena: "stairs", size: "medium", speed: "normal" },
  wisp: { arena: "dots", size: "medium", speed: "normal" },
  fang: { arena: "ring", size: "medium", speed: "normal" },
  kestrel: { arena: "gates", size: "medium", speed: "normal" },
  mason: { arena: "rubble", size: "medium", speed: "normal" },
  volt: { arena: "cross", size: "large", speed: "fast" },
  oracle: { arena: "open", size: "large", speed: "normal" },
};

export function rivalIn({ mode, seats }: Pick<CyclesSetup, "mode" | "seats">): Rival | undefined {
  return modeRules[mode].hasRival ? rivals.find((rival) => rival === seats[1]) : undefined;
}

/** The mode part of a game ID, such as "arcade-large-normal-open-3-person-easy" or "career-ivy". "s0" gives the first seat stabilisers. */
export function modeText(setup: CyclesOptions & Pick<CyclesSetup, "mode">): string {
  const { mode, size, speed, arena, target, seats, stabilised = [] } = setup;
  const parts = modeRules[mode].hasRival ? [rivalIn(setup)] : [size, speed, arena, target, ...seats];
  return [
    mode,
    ...parts,
    ...stabilised.filter((seat) => seats[seat] === "person").map((seat) => `s${seat}`),
  ].join("-");
}

function optionsIn(mode: CyclesMode, parts: string[]): object | undefined {
  const [size, speed, arena, target, ...seats] = parts;
  const rival = rivals.find((each) => each === (parts[0] ?? rivals[0]));
  if (modeRules[mode].hasRival) return rival && { ...homes[rival], target: 3, seats: ["person", rival] };
  return size === undefined ? defaultOptions : { size, speed, arena, target: Number(target), seats };
}

/** A mode's name alone stands for its default options. */
export function readSetup(text: string, seed: string): CyclesSetup | undefined {
  const [mode, ...parts] = text.split("-");
  if (!v.is(v.picklist(cyclesModes), mode)) return undefined;
  const isStabiliser = (part: string): boolean => /^s\d$/.test(part);
  const stabilised = parts.filter(isStabiliser).map((part) => Number(part.slice(1)));
  const options = optionsIn(
    mode,
    parts.filter((part) => !isStabiliser(part)),
  );
  const setup = { rulesVersion, mode, seed, ...options, ...(stabilised.length > 0 && { stabilised }) };
  return v.is(setupSchema, setup) ? setup : undefined;
}

export const isArmed = ({ mode }: Pick<CyclesSetup, "mode">): boolean => modeRules[mode].isArmed;
