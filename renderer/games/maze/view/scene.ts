import type { Sprite } from "pixi.js";
import { BoardFit } from "../../../engine/drawing/board-fit";
import { penOf } from "../../../engine/drawing/canvas-texture";
import { requestFrame } from "../../../engine/drawing/frames";
import { arch } from "../../../engine/drawing/motion";
import type { Size } from "../../../engine/drawing/paint";
import { burst } from "../../../engine/drawing/particles";
import { Scene } from "../../../engine/drawing/scene";
import { reducedMotion } from "../../../engine/players/settings";
import { type Direction, stepX, stepY } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import type { Pose } from "../../../levels/art/hedgehog";
import { tile } from "../../../levels/board/board";
import { isTallWindow } from "../../../ui/window-state";
import type { MazeState } from "../rules/game";
import type { Layout } from "../rules/loose-things";
import type { Frame, Move } from "../rules/puzzle";
import type { MazeSetup } from "../rules/setup";
import { worldFor } from "../worlds";
import type { Actor } from "./actor";
import { glideOf } from "./glide";
import { buildParts, type Parts } from "./parts";
import { paintRoute } from "./route";
import { sounds } from "./sounds";

const msPerCell = 1000 / 14;
/** A track of arrows can run for thousands of cells, and is then hurried. */
const longestSlideMs = 6000;
const endingMs = { lost: 700, won: 1300 };

/** Shows the last of `states`, a list that the owner keeps up to date. */
export class MazeScene extends Scene {
  /** Called when everything has come to rest. */
  onArrive = (): void => {};
  private parts: Parts | undefined;

  constructor(
    private readonly setup: MazeSetup,
    private readonly states: readonly MazeState[],
  ) {
    super();
  }

  /** How the board is turned, which is known even before the first frame. */
  get view(): BoardFit {
    return this.parts?.fit ?? new BoardFit(this.setup.board, this.setup.board, 0, isTallWindow.peek());
  }

  get isSliding(): boolean {
    return this.motions.has("slide");
  }

  private get state(): MazeState {
    return at(this.states, this.states.length - 1);
  }

  private get hedgehogs(): Actor[] {
    return this.parts?.actors.slice(0, this.state.puzzle.hedgehogCount) ?? [];
  }

  protected build(size: Size): void {
    this.parts = buildParts(this, size, this.setup, this.state.puzzle);
    this.showAtRest();
    this.onArrive();
  }

  override destroy(): void {
    this.parts = undefined;
    super.destroy();
  }

  /** Shows the state at once, as after an undo. */
  showAtRest(): void {
    const { parts } = this;
    if (!parts) return;
    const { move, outcome } = this.state;
    this.motions.stop("slide");
    this.rest(parts);
    this.layTrail(parts, move?.frames.slice(-200, -1) ?? []);
    if (outcome === "solved") this.drawRoute(parts, 1);
    this.hedgehogs.forEach((actor, thing) => (this.hasFallen(thing) ? actor.fall(1) : actor.popUp()));
  }

  /** Plays the move that led to the state. */
  slide(): void {
    const { parts } = this;
    const { move, puzzle } = this.state;
    if (!parts || !move) return;
    const { frames, from } = move;
    const durationMs = Math.min(longestSlideMs, frames.length * msPerCell);
    const stopped = new Set<number>();
    let passed = 0;

    const update = (share: number): void => {
      const progress = share * frames.length;
      for (; passed < Math.floor(progress); passed++)
        this.enter(parts, frames[passed - 1] ?? { ...from, direction: move.direction }, at(frames, passed));
      parts.actors.forEach((actor, thing) => {
        const { place, direction, size, isMoving } = glideOf(parts.fit, puzzle, move, thing, progress);
        if (isMoving) return actor.roll(place, direction, progress, size);
        if (stopped.has(thing)) return;
        stopped.add(thing);
        this.stand(parts, thing, at(frames, Math.min(passed, frames.length - 1)), "standing");
        if (size > 0) actor.squash(direction, passed > 0 ? 0.22 : 0.08);
      });
    };
    parts.pointer.visible = false;
    for (const actor of parts.actors) actor.interrupt();
    this.layTrail(parts, []);
    this.showLayout(parts, from);
    sounds.roll(durationMs / (this.timeScale || 1));
    this.stir(parts, at(from.cells, 0), 4);
    this.animate("slide", durationMs, update, () => this.finish(parts, move, stopped));
  }

  bump(screenDirection: Direction): void {
    for (const actor of this.hedgehogs) actor.squash(screenDirection, 0.14);
    sounds.nudge();
  }

  point(direction: Direction): void {
    if (!this.parts) return;
    const { fit, pointer } = this.parts;
    const { puzzle, cells } = this.state;
    const seen = fit.toScreen(direction);
    const [x, y] = fit.centreOf(at(cells, puzzle.isHome(this.state, 0) ? 1 : 0));
    pointer.visible = true;
    pointer.rotation = (seen * Math.PI) / 2;
    this.animate("point", 500, (share) => {
      const distance = fit.cellSize * (0.85 + 0.25 * arch(share));
      pointer.position.set(x + stepX[seen] * distance, y + stepY[seen] * distance);
    });
  }

  blink(): void {
    for (const actor of this.hedgehogs) actor.blink();
  }

  lean(degrees: number): void {
    for (const actor of this.hedgehogs) actor.lean(degrees);
    requestFrame();
  }

  private hasFallen(thing: number): boolean {
    const { state } = this;
    return state.outcome === "pit" && state.puzzle.hasFallen(state, thing);
  }

  private stand({ actors, fit }: Parts, thing: number, layout: Layout, pose: Pose): void {
    const { puzzle } = this.state;
    const place = at(layout.cells, thing);
    at(actors, thing).stand(
      fit.centreOf(puzzle.cellOf(place)),
      puzzle.isHome(layout, thing) ? "cheering" : pose,
      puzzle.isGone(place) ? 0 : 1,
    );
  }

  private rest(parts: Parts): void {
    const { state } = this;
    for (const thing of state.cells.keys())
      this.stand(parts, thing, state, state.outcome === "playing" ? "standing" : "glum");
    parts.pointer.visible = parts.route.visible = false;
    this.showLayout(parts, state);
  }

  private showLayout({ keys, gates, lids, flags, fit }: Parts, { cells, keys: taken }: Layout): void {
    const { puzzle } = this.state;
    keys.forEach((key, index) => (key.visible = (taken & (1 << index)) === 0));
    gates.alpha = taken === puzzle.allKeys ? 0.16 : 1;
    for (const [cell, lid] of lids) lid.visible = puzzle.isFilled({ cells }, cell);
    for (const [cell, flag] of flags) {
      // It stays in view behind whatever stands on it.
      const [[x, y], lift] = [fit.centreOf(cell), cells.includes(cell) ? fit.cellSize * 0.33 : 0];
      flag.position.set(x + lift, y - lift);
    }
  }

  private layTrail(parts: Parts, frames: readonly Frame[]): void {
    for (const child of parts.trail.removeChildren()) child.destroy();
    for (const { entered } of frames) this.addDots(parts, entered);
  }

  private addDots({ trail, dot, fit }: Parts, cells: readonly number[]): void {
    if (trail.children.length >= 200) return;
    for (const cell of cells.slice(0, this.state.puzzle.hedgehogCount))
      this.add(dot, ...fit.centreOf(cell), trail);
  }

  /** Kicks up the world's own leaves, rain or snow. */
  private stir({ fit, weather }: Parts, cell: number, count: number): void {
    burst(this, fit.centreOf(cell), {
      textures: weather,
      count,
      reach: fit.cellSize,
      fall: fit.cellSize / 3,
      durationMs: 600,
    });
  }

  private enter(parts: Parts, from: Layout & { direction: Direction }, frame: Frame): void {
    const { fit, confetti } = parts;
    const { puzzle } = this.state;
    const sparkle = (cell: number): void =>
      burst(this, fit.centreOf(cell), {
        textures: confetti.slice(1, 2),
        count: 8,
        reach: fit.cellSize,
        durationMs: 500,
      });
    this.addDots(parts, from.cells);
    this.showLayout(parts, frame);
    frame.cells.forEach((place, thing) => {
      if (place === from.cells[thing]) return;
      const entered = at(frame.entered, thing);
      if (puzzle.isGone(place)) {
        this.stir(parts, entered, 8);
        sounds.fill();
      } else if (place !== entered) sounds.burrow();
      else if (
        (frame.keys !== from.keys && puzzle.board.tiles[place] === tile.key) ||
        (puzzle.isHome(frame, thing) && puzzle.hedgehogCount > 1)
      ) {
        sparkle(place);
        sounds.key();
      }
    });
    if (frame.direction !== from.direction) sounds.turn();
  }

  /** Draws the whole way that was taken, a move at a time. */
  private drawRoute(parts: Parts, durationMs: number): void {
    const { route, fit } = parts;
    const { width = 1, height = 1 } = this.size ?? {};
    const moves = this.states.flatMap(({ move }) => move ?? []);
    const texture = (route.texture = this.bake(width, height, () => {}));
    const pen = penOf(texture);
    let shown = 0;
    route.visible = true;
    this.layTrail(parts, []);
    this.animate("route", durationMs, (share) => {
      const count = Math.ceil(share * Math.min(moves.length, 12)) * Math.ceil(moves.length / 12);
      if (!pen || count === shown) return;
      pen.clearRect(0, 0, width, height);
      paintRoute(pen, fit, this.setup.board, moves.slice(0, (shown = count)));
      texture.source.update();
    });
  }

  private finish(parts: Parts, { end, frames }: Move, stopped: Set<number>): void {
    const { fit, actors, confetti, creatures } = parts;
    const { cells, outcome, movesUsed, par, puzzle } = this.state;
    const world = worldFor(this.setup);
    this.rest(parts);

    if (end === "flag") {
      this.hedgehogs.forEach((actor, thing) => {
        actor.cheer();
        burst(this, fit.centreOf(at(cells, thing)), {
          textures: confetti,
          count: (movesUsed === par ? 50 : 20) / puzzle.hedgehogCount,
          reach: fit.cellSize * 3.5,
          fall: fit.cellSize,
          durationMs: 1400,
        });
      });
      this.drawRoute(parts, endingMs.won * 0.7);
      sounds.win();
    } else if (end === "pit") {
      this.hedgehogs.forEach((actor, thing) => this.hasFallen(thing) && actor.fall(endingMs.lost * 0.7));
      sounds.fall();
    } else if (end === "endless") {
      for (const [thing, actor] of actors.entries()) if (!puzzle.isGone(at(cells, thing))) actor.popUp();
      sounds.undo();
    } else {
      const last = [...cells.keys()].filter(
        (thing) => !stopped.has(thing) && !puzzle.isGone(at(cells, thing)),
      );
      const isInMud = last.some((thing) => puzzle.board.tiles[at(cells, thing)] === tile.mud);
      for (const thing of last) {
        at(actors, thing).squash(fit.toScreen(at(frames, frames.length - 1).direction), isInMud ? 0.12 : 0.3);
        this.stir(parts, at(cells, thing), 6);
      }
      if (isInMud) sounds.squelch();
      else if (last.length > 0) sounds.thud(world);
    }
    if (end === "flag" || movesUsed % 4 === 1) this.startle(creatures, fit.cellSize, world);
    if (outcome === "out-of-moves") sounds.lose();
    if (outcome === "playing") this.onArrive();
    // An ending is left in view for a moment before its card comes up.
    else
      this.animate(
        "slide",
        outcome === "solved" ? endingMs.won : endingMs.lost,
        () => {},
        () => this.onArrive(),
      );
  }

  /** The creatures in the hedge stir only in answer to a move. */
  private startle(creatures: Sprite[], cellSize: number, world: number): void {
    if (creatures.length > 0) sounds.call(world);
    if (reducedMotion.value) return;
    for (const creature of creatures)
      this.animate(creature, 420, (share) => (creature.pivot.y = arch(share) * cellSize * 0.22));
  }
}
