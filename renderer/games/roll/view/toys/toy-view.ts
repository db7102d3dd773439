import type { Sound } from "../../../../engine/sound/synthesis";
import type { Words } from "../../../../engine/text/words";
import type { Ground } from "../../rules/ground";
import type { Frame } from "../moving/frame";

/** What the player hears, sees and feels when something happens. */
export interface Answer {
  sounds: Sound[];
  /** The colours of what flies off. */
  specks?: readonly string[];
  /** How hard a gamepad shakes, from 0 to 1. */
  jolt?: number;
}

/** How the things on some tiles look and sound. It is drawn anew for each frame, so it keeps nothing. */
export interface TileView {
  tiles: string;
  /** In cells: how far from its own cell one can be seen, if more than 2. */
  reach?: number;
  drawerOn?(ground: Ground, cell: number): ((frame: Frame) => void) | undefined;
  /** What is heard and felt when a ball sets it off. */
  answer?: Answer;
}

/** A tiny course, and the tilts that win it: each is so many degrees across and down, from a time in seconds. */
export interface Lesson {
  rows: readonly string[];
  tilts: readonly (readonly [seconds: number, x: number, y: number])[];
  /** The lesson in words, for a screen reader and for How to play. */
  says: Words;
}

/** A toy that the editor has a brush for. */
export interface ToyView extends TileView {
  label: Words;
  lesson?: Lesson;
}
