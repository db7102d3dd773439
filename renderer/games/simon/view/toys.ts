import type { Pen, Point } from "../../../engine/drawing/paint";
import type { Toy } from "../modes";
import type { Pad } from "../rules/challenges";
import { columnOf, paintCircuitBoard, paintLedAndButton } from "./circuit-board";
import { middleOf, paintBody, paintPad, type Place } from "./console";

/** How the scene draws a toy, which is 1000 units across. */
export interface ToyDrawing {
  paintBody(pen: Pen): void;
  paintPad(pen: Pen, pad: Pad, place: Place, isLit: boolean): void;
  middleOf(place: Place): Point;
  /** The side of the square that holds a pad and its glow. */
  padSide: { dark: number; lit: number };
  /** The part of its size that a pad loses as it sinks. */
  pressDepth: number;
  hasHalo: boolean;
  dancesOnWin: boolean;
}

const roundConsole: ToyDrawing = {
  paintBody,
  paintPad,
  middleOf,
  padSide: { dark: 490, lit: 640 },
  pressDepth: 0.03,
  hasHalo: true,
  dancesOnWin: false,
};

export const toyDrawings: Record<Toy, ToyDrawing> = {
  console: roundConsole,
  animals: {
    ...roundConsole,
    paintPad: (pen, pad, place, isLit) => paintPad(pen, pad, place, isLit, true),
    dancesOnWin: true,
  },
  circuitBoard: {
    paintBody: paintCircuitBoard,
    paintPad: (pen, pad, _place, isLit) => paintLedAndButton(pen, pad, isLit),
    middleOf: ({ place }) => [columnOf(place as Pad), 180],
    padSide: { dark: 420, lit: 420 },
    pressDepth: 0,
    hasHalo: false,
    dancesOnWin: false,
  },
};
