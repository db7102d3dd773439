import { batch, computed, effect, signal } from "@preact/signals";
import { mix } from "../../engine/drawing/motion";
import type { Point } from "../../engine/drawing/paint";
import { type Direction, directionNamed, neighbour } from "../../engine/rules/direction";
import { at } from "../../engine/rules/lists";
import { MoveLog } from "../../engine/rules/move-log";
import { play } from "../../engine/sound/audio";
import { isTallWindow } from "../../ui/window-state";
import { type Board, defaultKind, type Level, tile } from "../board/board";
import { resized } from "../board/editing";
import { faultOf, formatOf, latestRulesOf, rulesForDrawing } from "../files/level-format";
import type { LevelKind, Verdict } from "../level-kind";
import { keep, levelInEditor, saveDraft } from "../library/own-levels";
import type { OwnLevel } from "../library/saves";
import { checkSharedLevel } from "../library/sharing";
import { EditorScene } from "./scene";

/** The tool that drags the board instead of painting it. */
export const moveTool = "move";

const slowCheckMs = 400;

/** An edit is the board that it leaves, so undo and redo are the engine's move log. */
const editRules = {
  start: (board: Board) => board,
  play: (before: Board, after: Board) => (after.tiles === before.tiles ? undefined : after),
};

type History = MoveLog<Board, Board, Board>;

/** The undo history of the last level edited, kept here so that it survives a test play. */
let lastHistory: { id: string; log: History } | undefined;

function historyOf({ id, board }: OwnLevel): History {
  const kept =
    lastHistory?.id === id && lastHistory.log.state.tiles === board.tiles ? lastHistory.log : undefined;
  return kept ?? new MoveLog(editRules, board);
}

export class Editor {
  readonly level = signal(levelInEditor());
  readonly log = historyOf(this.level.value);
  /** Runs ahead of the log while a stroke is under way. */
  readonly board = signal(this.log.state);
  /** Decided when the level opens or the window turns, so that resizing never turns the drawing. */
  readonly isTurned = computed(
    () => isTallWindow.value && this.board.peek().width > this.board.peek().height,
  );
  readonly brush = signal<string>(tile.rock);
  readonly cursor = signal<number | undefined>(undefined);
  readonly showsRoute = signal(true);
  /** Without `answer`, the worker has failed. */
  readonly verdict = signal<{ board: Board; kind: LevelKind; answer?: Verdict } | undefined>(undefined);
  readonly scene: EditorScene;

  /** A check has gone on so long that the last verdict should no longer be shown. */
  readonly isSlow = signal(false);
  private checking: { board: Board; kind: LevelKind; wasStopped?: boolean } | undefined;
  /** The version of the rules that the level opened with. A toy raises it only while that toy is on the board. */
  private chosenRules = this.level.value.rules;

  constructor(readonly kinds: readonly LevelKind[]) {
    this.scene = new EditorScene({ level: this.drawing, kind: this.kind, isTurned: this.isTurned.peek() });
  }

  get kind(): LevelKind {
    return formatOf(this.kinds, this.level.value);
  }

  /** The level with the stroke that is under way. */
  get drawing(): OwnLevel {
    const level = { ...this.level.value, board: this.board.value, rules: this.chosenRules };
    return { ...level, rules: rulesForDrawing(level, this.kind) };
  }

  private get isJudged(): boolean {
    return this.verdict.value?.board === this.board.value && this.verdict.value.kind === this.kind;
  }

  change(changes: Partial<OwnLevel>): void {
    this.level.value = saveDraft(this.level.value, changes);
    lastHistory = { id: this.level.value.id, log: this.log };
  }

  /** A level that is made anew has the latest rules of its kind. */
  chooseKind(id: string): void {
    const kind = formatOf(this.kinds, { kind: id });
    if (kind === this.kind) return;
    this.chosenRules = latestRulesOf(kind);
    this.change({ kind: id === defaultKind ? undefined : id, rules: this.chosenRules });
    if (!kind.brushes.some((brush) => brush.id === this.brush.value)) this.brush.value = tile.hedge;
  }

  keep(): void {
    keep(this.level.value);
    void checkSharedLevel(
      this.level.value,
      this.kind,
      this.isJudged ? this.verdict.value?.answer : undefined,
    );
  }

  /** Returns the function that stops it. */
  run(): () => void {
    return effect(() => {
      const { kind, drawing: level, isJudged } = this;
      const shown = isJudged && this.showsRoute.value ? this.verdict.value?.answer : undefined;
      const fault = faultOf(level, kind);
      this.scene.show({
        fault: fault?.isNowhere ? undefined : fault?.cell,
        level,
        kind,
        isTurned: this.isTurned.value,
        paintWay: shown?.paintWay,
        cursor: this.cursor.value,
      });
      if (this.isSlow.value) this.stopOutdatedCheck(level.board, kind);
      if (!isJudged && !fault) void this.judge(level, kind);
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
      const tools = [...this.kind.brushes.map(({ id }) => id), moveTool];
      const index = tools.indexOf(this.brush.value) + (action === "next" ? 1 : tools.length - 1);
      this.brush.value = at(tools, index % tools.length);
    } else if (action === "zoomIn" || action === "zoomOut") {
      this.scene.moveCamera([0, 0], action === "zoomIn" ? 1.5 : 1 / 1.5);
    } else if ((action === "undo" || action === "redo") && this.log[action]()) {
      play({ wave: "triangle", hertz: 620, toHertz: 360, durationMs: 100, volume: 0.2 });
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

  private paint(cell: number, erases: boolean): void {
    const brush = this.kind.brushes.find(({ id }) => id === (erases ? tile.floor : this.brush.value));
    if (!brush) return;
    const painted = brush.paint(this.board.value, cell, this.scene.fit);
    if (painted !== this.board.value)
      play({ wave: "triangle", hertz: 520, toHertz: 780, durationMs: 70, volume: 0.2 });
    this.board.value = painted;
  }

  private commit(): void {
    const board = this.log.state;
    if (board.tiles.length !== this.level.value.board.tiles.length) this.cursor.value = undefined;
    this.board.value = board;
    this.change({ board, rules: this.drawing.rules });
  }

  /** A long search for a level that has since changed would only hold up the next. */
  private stopOutdatedCheck(board: Board, kind: LevelKind): void {
    const { checking } = this;
    if (!checking || (checking.board === board && checking.kind === kind)) return;
    checking.wasStopped = true;
    checking.kind.stopChecking();
  }

  /** One at a time: when it answers, the effect in `run` asks again if the board has moved on. */
  private async judge(level: Level, kind: LevelKind): Promise<void> {
    if (this.checking) return;
    this.checking = { board: level.board, kind };
    const timer = setTimeout(() => (this.isSlow.value = true), slowCheckMs);
    const answer = await kind.check(level);
    clearTimeout(timer);
    const { wasStopped } = this.checking;
    this.checking = undefined;
    batch(() => {
      this.isSlow.value = false;
      this.verdict.value = wasStopped ? undefined : { board: level.board, kind, answer };
    });
  }
}
