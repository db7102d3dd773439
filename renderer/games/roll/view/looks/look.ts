import type { Pen } from "../../../../engine/drawing/paint";
import type { Crayon } from "../../../../levels/art/crayon";

/** Paints round the origin, where a cell is 100 units wide. `luck` lies between 0 and 1, and makes each one differ. */
export type Doodle = (pen: Pen, luck: number) => void;

/** A colour with a pattern that repeats. */
export interface Material {
  colour: string;
  /** Paints a square of `patternSide` units from the origin. `scatter` strews a doodle over it, with no seams. */
  paint?(pen: Pen, scatter: (count: number, doodle: Doodle) => void): void;
}

export const patternSide = 600;

/** From the top of an upright face to its foot, each as #rrggbb. */
export type Face = readonly [top: string, foot: string];

type Rgb = readonly [red: number, green: number, blue: number];

export const inkOf = (colour: Rgb, opacity: number): string => `rgb(${colour.join(" ")} / ${opacity})`;

/** How one of the five places is drawn. */
export interface Look {
  floor: Material;
  /** Of slopes that face the light. It is rich, since white would turn the floor grey. */
  sun: Rgb;
  /** Of shadows, and of slopes that face away. */
  shade: Rgb;
  wall: Material;
  wallSide: Face;
  blocks: readonly Crayon[];
  pit: { lip: string; side: Face; bottom: Material; isWater?: boolean };
  /** What a knock throws up, and what the wind carries. */
  dust: readonly string[];
  /** The pitch of a ball rolling on its floor. */
  rumbleHertz: number;
  onFloor?: Doodle;
  onWall?: Doodle;
  /** Where a wall is three cells thick each way. */
  onWideWall?: Doodle;
  /** At short distances along a wall's edge. */
  onEdge?: Doodle;
  onBlock?: Doodle;
}

/** Another number between 0 and 1 for each `draw`. */
export function luckOf(luck: number, draw: number): number {
  const wave = Math.sin(luck * 127.1 + draw * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export function pick<Item>(items: readonly [Item, ...Item[]], luck: number): Item {
  return items[Math.floor(luck * items.length)] ?? items[0];
}
