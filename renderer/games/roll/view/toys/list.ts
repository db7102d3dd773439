import { i18n } from "@lingui/core";
import { type Board, cellsOf, isBurrow, tile } from "../../../../levels/board/board";
import { water, wind } from "../moving/weather";
import { bumper } from "./bumper";
import { conker } from "./conker";
import { crumbling } from "./crumbling";
import { flag, gate, prizes } from "./prizes";
import { raft } from "./raft";
import { spring } from "./spring";
import { hill, hollow, ice } from "./surfaces";
import { gateSwitch, timedGate } from "./timed-gate";
import type { Lesson, TileView, ToyView } from "./toy-view";
import { windmill } from "./windmill";

/** In the order of the editor's brushes. */
export const toyViews: readonly ToyView[] = [
  hill,
  hollow,
  ice,
  crumbling,
  raft,
  spring,
  gateSwitch,
  timedGate,
  bumper,
  conker,
  windmill,
];

/** Within a layer, the later lies on top. */
export const tileViews: readonly TileView[] = [water, ...toyViews, gate, prizes, flag, wind];

const hogletLesson: Lesson = {
  rows: ["P...BBB", "......G", ".P..BBB"],
  tilts: [
    [0, 6, 3],
    [1.3, 6, -5],
    [2.4, 6, 0],
  ],
  says: () => i18n.t("Hoglets all roll with the one tilt. Bring each of them to the flag."),
};

const burrowLesson: Lesson = {
  rows: ["...B...", "P.1B1.G", "...B..."],
  tilts: [[0, 5, 0]],
  says: () => i18n.t("Roll into a burrow and you come out of its twin."),
};

export const allLessons: readonly Lesson[] = [
  burrowLesson,
  ...toyViews.flatMap(({ lesson }) => lesson ?? []),
  hogletLesson,
];

/** The lessons for the toys on a course. */
export function lessonsFor(board: Board): Lesson[] {
  const lessons = toyViews.flatMap(({ tiles, lesson }) =>
    lesson && board.tiles.includes(tiles) ? lesson : [],
  );
  if (Array.from(board.tiles).some(isBurrow)) lessons.push(burrowLesson);
  if (cellsOf(board, tile.start).length > 1) lessons.push(hogletLesson);
  return lessons;
}
