import { i18n } from "@lingui/core";
import { computed, effect, signal } from "@preact/signals";
import { mix } from "../../engine/drawing/motion";
import type { Point } from "../../engine/drawing/paint";
import { type Direction, directionNamed, neighbour } from "../../engine/rules/direction";
import { at } from "../../engine/rules/lists";
import { MoveLog } from "../../engine/rules/move-log";
import type { Judgement } from "../../games/maze/rules/puzzle";
import type { OwnLevel } from "../../games/maze/saves";
import { solverWorker } from "../../games/maze/solver-worker";
import { sounds } from "../../games/maze/view/sounds";
import type { Vector } from "../../games/roll/rules/ground";
import { isTallWindow } from "../../ui/window-state";
import { arrowOf, arrowTiles, type Board, faultOf, type Level, tile } from "../board/board";
import { paintCell, resized } from "../board/editing";
import { keep, levelInEditor, saveDraft } from "../library/own-levels";
import { EditorScene } from "./scene";

export const brushes = [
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
  ["twin", () => i18n.t("Twin")],
  ["twinFlag", () => i18n.t("Second flag")],
  ["^", () => i18n.t("Arrow up")],
  [">", () => i18n.t("Arrow right")],
  ["v", () => i18n.t("Arrow down")],
  ["<", () => i18n.t("Arrow left")],
  ["move", () => i18n.t("Move")],
] as const;

/** An edit is the board that it leaves, so undo and redo are the engine's move log. */
const editRules = {
  start: (board: Board) => board,
  play: (before: Board, after: Board) => (after.tiles === before.tiles ? undefined : after),
};

type History = MoveLog<Board, Board, Board>;

/** The latest level's, so that undo outlives a test play. */
let lastHistory: { id: string; log: History } | undefined;

function historyOf({ id, board }: OwnLevel): History {
  const kept =
    lastHistory?.id === id && lastHistory.log.state.tiles === board.tiles ? lastHistory.log : undefined;
  return kept ?? new MoveLog(editRules, board);
}

/** The solver's word on a level, or the autopilot's on a course. Without `drive`, the autopilot found no way. */
interface Verdict {
  judgement?: Judgement;
  drive?: { time: number; trace: Vector[] };
}

export class Editor {
  readonly level = signal(levelInEditor());
  readonly log = historyOf(this.level.value);
  /** Runs ahead of the log while a stroke is under way. */
  readonly board = signal(this.log.state);
  /** Settled when the level opens or the window turns, so that resizing never turns the drawing. */
  readonly isTurned = computed(
    () => isTallWindow.value && this.board.peek().width > this.board.peek().height,
  );
  readonly brush = signal<string>(tile.rock);
  readonly cursor = signal<number | undefined>(undefined);
  readonly showsRoute = signal(true);
  /** Without `answer`, the worker has failed. */
  readonly verdict = signal<{ board: Board; kind: Level["kind"]; answer?: Verdict } | undefined>(undefined);
  readonly scene = new EditorScene({
    board: this.log.state,
    isTurned: this.isTurned.peek(),
    route: [],
    trace: [],
    cursor: undefined,
  });
  private isSolving = false;

  change(changes: Partial<OwnLevel>): void {
    this.goOnWith(saveDraft(this.level.value, changes));
  }

  keep(): void {
    this.goOnWith(keep(this.level.value));
  }

  /** Returns the function that stops it. */
  run(): () => void {
    return effect(() => {
      const [board, verdict] = [this.board.value, this.verdict.value];
      const { kind } = this.level.value;
      const isJudged = verdict?.board === board && verdict.kind === kind;
      const shown = isJudged && this.showsRoute.value ? verdict.answer : undefined;
      this.scene.show({
        board,
        isTurned: this.isTurned.value,
        route: shown?.judgement?.kind === "solvable" ? shown.judgement.route : [],
        trace: shown?.drive?.trace ?? [],
        cursor: this.cursor.value,
      });
      if (!isJudged && !faultOf(board, kind)) void this.judge(board, kind);
    });
  }

  press(action: string): void {
    const direction = directionNamed(action);
    const { width, height, tiles } = this.board.value;
    const cursor = this.cursor.value ?? Math.max(0, tiles.indexOf(tile.start));
    if (direction !== undefined) {
      this.cursor.value = neighbour(cursor, this.scene.fit.toBoard(direction), width, height);
      this.scene.centreOn(this.cursor.value);
    } else if (action === "paint" || action === "erase") {
      if (this.cursor.value !== undefined) this.paint(cursor, action === "erase");
      this.cursor.value = cursor;
      this.endStroke();
    } else if (action === "next" || action === "previous") {
      const index =
        brushes.findIndex(([symbol]) => symbol === this.brush.value) +
        (action === "next" ? 1 : brushes.length - 1);
      this.brush.value = at(brushes, index % brushes.length)[0];
    } else if (action === "zoomIn" || action === "zoomOut") {
      this.scene.moveCamera([0, 0], action === "zoomIn" ? 1.5 : 1 / 1.5);
    } else if ((action === "undo" || action === "redo") && this.log[action]()) {
      sounds.undo();
      this.commit();
    }
  }

  /** Paints every cell on the way, since a quick stroke skips over some. */
  strokeTo([x, y]: Point, erases: boolean, [fromX, fromY]: Point = [x, y]): void {
    const steps = Math.ceil((2 * Math.hypot(x - fromX, y - fromY)) / this.scene.fit.cellSize) || 1;
    this.cursor.value = undefined;
    for (let step = 1; step <= steps; step++) {
      const cell = this.scene.cellAt([mix(fromX, x, step / steps), mix(fromY, y, step / steps)]);
      if (cell !== undefined) this.paint(cell, erases);
    }
  }

  endStroke(): void {
    if (this.log.play(this.board.value)) this.commit();
  }

  cancelStroke(): void {
    this.board.value = this.log.state;
  }

  resize(seenEdge: Direction, change: 1 | -1): void {
    this.board.value = resized(this.board.value, this.scene.fit.toBoard(seenEdge), change);
    this.endStroke();
  }

  private goOnWith(level: OwnLevel): void {
    this.level.value = level;
    lastHistory = { id: level.id, log: this.log };
  }

  private paint(cell: number, erases: boolean): void {
    const brush = erases ? tile.floor : this.brush.value;
    if (brush === "move") return;
    const arrow = arrowOf(brush);
    const painted = paintCell(
      this.board.value,
      cell,
      arrow === undefined ? brush : arrowTiles.charAt(this.scene.fit.toBoard(arrow)),
    );
    if (painted !== this.board.value) sounds.turn();
    this.board.value = painted;
  }

  private commit(): void {
    const board = this.log.state;
    if (board.tiles.length !== this.level.value.board.tiles.length) this.cursor.value = undefined;
    this.board.value = board;
    this.change({ board });
  }

  /** One at a time: when it answers, the effect in `run` asks again if the board has moved on. */
  private async judge(board: Board, kind: Level["kind"]): Promise<void> {
    if (this.isSolving) return;
    this.isSolving = true;
    const answer = await solverWorker.run(async (jobs): Promise<Verdict> =>
      kind === "roll" ? { drive: await jobs.testDrive(board) } : { judgement: await jobs.judge(board) },
    );
    this.isSolving = false;
    this.verdict.value = { board, kind, answer };
  }
}
