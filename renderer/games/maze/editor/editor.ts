import { effect, signal } from "@preact/signals";
import { directionNamed, neighbour } from "../../../engine/direction";
import { mix } from "../../../engine/drawing/motion";
import type { Point } from "../../../engine/drawing/paint";
import { at } from "../../../engine/lists";
import { MoveLog } from "../../../engine/move-log";
import type { Appraisal } from "../rules/appraisal";
import { arrowOf, arrowTiles, type Board, faultOf, tile } from "../rules/board";
import { paintCell, resized } from "../rules/editing";
import { draft } from "../saves";
import { inWorker } from "../thinker";
import { sounds } from "../view/sounds";
import { EditorScene } from "./scene";

export const brushes = [
  ["W", "Rock"],
  ["B", "Hedge"],
  [".", "Floor"],
  ["P", "Hedgehog"],
  ["G", "Flag"],
  ["M", "Mud"],
  ["X", "Pit"],
  ["1", "Burrow"],
  ["K", "Key"],
  ["D", "Gate"],
  ["^", "Arrow up"],
  [">", "Arrow right"],
  ["v", "Arrow down"],
  ["<", "Arrow left"],
  ["move", "Move"],
] as const;

/** An edit is the board that it leaves, so undo and redo are the engine's move log. */
const editRules = {
  start: (board: Board) => board,
  play: (before: Board, after: Board) => (after.tiles === before.tiles ? undefined : after),
};

export class Editor {
  readonly log = new MoveLog(editRules, draft.value.board);
  /** Runs ahead of the log while a stroke is under way. */
  readonly board = signal(this.log.state);
  readonly brush = signal<string>(tile.rock);
  readonly cursor = signal<number | undefined>(undefined);
  readonly showsRoute = signal(true);
  readonly verdict = signal<{ board: Board; appraisal: Appraisal | undefined } | undefined>(undefined);
  readonly scene = new EditorScene({ board: this.log.state, route: [], cursor: undefined });
  private isSolving = false;

  /** Returns the function that stops it. */
  run(): () => void {
    return effect(() => {
      const [board, verdict] = [this.board.value, this.verdict.value];
      const route = this.showsRoute.value && verdict?.board === board ? verdict.appraisal?.route : undefined;
      this.scene.show({ board, route: route ?? [], cursor: this.cursor.value });
      if (verdict?.board !== board && !faultOf(board)) void this.solve(board);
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

  /** Takes the side as seen on screen. */
  resize(seenSide: "width" | "height", change: 1 | -1): void {
    const side = (seenSide === "width") === (this.scene.fit.quarters === 0) ? "width" : "height";
    this.board.value = resized(this.board.value, side, change);
    this.endStroke();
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
    if (board.tiles.length !== draft.value.board.tiles.length) this.cursor.value = undefined;
    this.board.value = board;
    draft.patch({ board });
  }

  /** One at a time: when it answers, the effect in `run` asks again if the board has moved on. */
  private async solve(board: Board): Promise<void> {
    if (this.isSolving) return;
    this.isSolving = true;
    const appraisal = await inWorker("appraise", board);
    this.isSolving = false;
    this.verdict.value = { board, appraisal };
  }
}
