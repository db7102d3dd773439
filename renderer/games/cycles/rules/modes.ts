// Game IDs and replays depend on this table.

/** The modes that a player can choose for a quick match, or for a match together. */
export const openModes = ["arcade", "classic", "frenzy"] as const;
export const cyclesModes = [...openModes, "career"] as const;
export type CyclesMode = (typeof cyclesModes)[number];

export interface ModeRules {
  /** Edges that wrap, fuel, boost and bullets. */
  isArmed: boolean;
  /** Gifts to pick up, and walls that close in. */
  isFrenzy: boolean;
  /** Whether the match is against one of the ladder's rivals, who decides the arena, its size and the speed. */
  hasRival: boolean;
}

export const modeRules: Record<CyclesMode, ModeRules> = {
  arcade: { isArmed: true, isFrenzy: false, hasRival: false },
  classic: { isArmed: false, isFrenzy: false, hasRival: false },
  frenzy: { isArmed: false, isFrenzy: true, hasRival: false },
  career: { isArmed: true, isFrenzy: false, hasRival: true },
};
