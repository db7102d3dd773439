import { i18n } from "@lingui/core";
import { BoardFit } from "../../engine/drawing/board-fit";
import type { Painter } from "../../engine/drawing/paint";
import type { Words } from "../../engine/text/words";
import { tilePicture } from "../art/pictures";
import { arrowOf, arrowTiles, type Board } from "../board/board";
import { paintCell, withAnother } from "../board/editing";

/** A level's look may depend on its name. */
type TilePicture = (symbol: string, levelName: string) => Painter;

export interface Brush {
  id: string;
  label: Words;
  pictureIn(levelName: string): Painter;
  /** Whether it adds one more of a piece that another brush moves. */
  addsAnother?: boolean;
  paint(board: Board, cell: number, fit: BoardFit): Board;
}

export function tileBrush(symbol: string, label: Words, pictureOf: TilePicture = tilePicture): Brush {
  const arrow = arrowOf(symbol);
  return {
    id: symbol,
    label,
    pictureIn: (levelName) => pictureOf(symbol, levelName),
    // An arrow points as it is seen, on a board that may be turned.
    paint: (board, cell, fit) =>
      paintCell(board, cell, arrow === undefined ? symbol : arrowTiles.charAt(fit.toBoard(arrow))),
  };
}

/** For a second or third hedgehog or flag. */
export function anotherBrush(
  symbol: string,
  most: number,
  label: Words,
  pictureOf: TilePicture = tilePicture,
): Brush {
  return {
    id: `another ${symbol}`,
    label,
    pictureIn: (levelName) => pictureOf(symbol, levelName),
    addsAnother: true,
    paint: (board, cell) => withAnother(board, cell, symbol, most),
  };
}

const commonLabels: [symbol: string, label: Words][] = [
  ["W", () => i18n.t("Rock")],
  ["B", () => i18n.t("Hedge")],
  [".", () => i18n.t("Floor")],
  ["P", () => i18n.t("Hedgehog")],
  ["G", () => i18n.t("Flag")],
  ["M", () => i18n.t("Mud")],
  ["X", () => i18n.t("Pit")],
  ["1", () => i18n.t("Burrow")],
  ["K", () => i18n.t("Key")],
  ["D", () => i18n.t("Gate")],
  ["O", () => i18n.t("Apple")],
  ["^", () => i18n.t("Arrow up")],
  [">", () => i18n.t("Arrow right")],
  ["v", () => i18n.t("Arrow down")],
  ["<", () => i18n.t("Arrow left")],
];

/** A brush for each tile that every kind of level has. */
export function commonBrushes(pictureOf?: TilePicture): Brush[] {
  return commonLabels.map(([symbol, label]) => tileBrush(symbol, label, pictureOf));
}
