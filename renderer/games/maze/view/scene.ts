import { Container, type Sprite, type Texture } from "pixi.js";
import { type Direction, stepX, stepY } from "../../../engine/direction";
import { BoardFit } from "../../../engine/drawing/board-fit";
import { requestFrame } from "../../../engine/drawing/frames";
import { arch } from "../../../engine/drawing/motion";
import { circle, fill, type Pen, placed, type Point, type Size, stroke } from "../../../engine/drawing/paint";
import { burst } from "../../../engine/drawing/particles";
import { Scene } from "../../../engine/drawing/scene";
import { at } from "../../../engine/lists";
import { isTallWindow } from "../../../ui/window-state";
import { cellsOf, tile } from "../rules/board";
import type { MazeState } from "../rules/game";
import type { MazeSetup } from "../rules/setup";
import type { Slide, Step } from "../rules/slide";
import { worldFor } from "../worlds";
import { Actor } from "./actor";
import { paintHedgehog, type Pose, poses } from "./hedgehog";
import { paletteOf, pencil } from "./palettes";
import { paintSheet, paperMargin, stampScale } from "./sheet";
import { sounds } from "./sounds";
import { paintArrow, paintTile } from "./tiles";

const msPerCell = 1000 / 14;
/** A track of arrows can run for thousands of cells, and is then hurried. */
const longestSlideMs = 6000;
const endingMs = 700;

interface Parts {
  fit: BoardFit;
  actor: Actor;
  keys: Sprite[];
  gates: Container;
  flag: Sprite;
  trail: Container;
  pointer: Sprite;
  dot: Texture;
  leaves: Texture[];
  confetti: Texture[];
}

/** Shows the last of `states`, a list that the owner keeps up to date. */
export class MazeScene extends Scene {
  /** Called when the hedgehog has come to rest. */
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

  protected build(size: Size): void {
    const { board } = this.setup;
    const fit = new BoardFit(board, size, paperMargin, innerHeight >= innerWidth);
    const palette = paletteOf(worldFor(this.setup));
    const doodle = (paint: (pen: Pen) => void, cells = stampScale): Texture =>
      this.bake(fit.cellSize * cells, fit.cellSize * cells, (pen, side) =>
        placed(pen, side / 2, side / 2, fit.cellSize / 100, () => paint(pen)),
      );
    const spritesOf = (symbol: string, parent?: Container): Sprite[] => {
      if (!board.tiles.includes(symbol)) return [];
      const texture = doodle((pen) => paintTile(pen, symbol, palette));
      return cellsOf(board, symbol).map((cell) => this.add(texture, ...fit.centreOf(cell), parent));
    };
    const leaf = (colour: string): Texture =>
      doodle((pen) => {
        const shape = new Path2D("M-13 0Q0-13 13 0Q0 13-13 0Z");
        fill(pen, shape, colour);
        stroke(pen, shape, pencil, 1.6);
      }, 0.32);

    this.addBackdrop(size, (pen) =>
      paintSheet(pen, board, fit, palette, tile.start + tile.key + tile.gate + tile.flag),
    );
    const [trail, gates] = [this.root.addChild(new Container()), this.root.addChild(new Container())];
    spritesOf(tile.gate, gates);
    const looks = Object.fromEntries(poses.map((pose) => [pose, doodle((pen) => paintHedgehog(pen, pose))]));
    this.parts = {
      fit,
      trail,
      gates,
      keys: spritesOf(tile.key),
      flag: at(spritesOf(tile.flag), 0),
      pointer: this.add(
        doodle((pen) => placed(pen, 0, 0, 0.85, () => paintArrow(pen, 0, ["#ffc233", "#e8730c"], 1))),
      ),
      actor: new Actor(this, looks as Record<Pose, Texture>, fit.cellSize),
      dot: doodle((pen) => fill(pen, circle(0, 0, 5), "#b08850aa"), 0.14),
      leaves: [palette.hedge[0], palette.hedge[1], "#f0a83c"].map(leaf),
      confetti: ["#ff6650", "#ffdd55", "#7cc4f5", "#a9d873"].map(leaf),
    };
    this.settle();
    this.onArrive();
  }

  override destroy(): void {
    this.parts = undefined;
    super.destroy();
  }

  /** Shows the state at once, as after an undo. */
  settle(): void {
    if (!this.parts) return;
    this.motions.stop("slide");
    this.rest(this.parts);
    this.layTrail(this.parts, this.state.slide?.steps ?? []);
    if (this.state.outcome === "pit") this.parts.actor.fall(1);
    else this.parts.actor.popUp();
  }

  /** Plays the move that led to the state. */
  slide(): void {
    const { parts } = this;
    const { slide } = this.state;
    if (!parts || !slide) return;
    const before = at(this.states, this.states.length - 2);
    const stops: Step[] = [{ ...before, direction: slide.direction, entered: before.cell }, ...slide.steps];
    const durationMs = Math.min(longestSlideMs, slide.steps.length * msPerCell);
    let passed = 0;
    const update = (share: number): void => {
      const cells = share * slide.steps.length;
      for (; passed < Math.floor(cells); passed++)
        this.enter(parts, at(stops, passed), at(stops, passed + 1));
      const index = Math.min(passed, slide.steps.length - 1);
      this.rollBetween(parts, at(stops, index), at(stops, index + 1), cells - index, cells);
    };
    parts.pointer.visible = false;
    parts.actor.interrupt();
    this.layTrail(parts, []);
    this.showKeys(parts, before.keys);
    sounds.roll(durationMs / (this.timeScale || 1));
    burst(this, parts.fit.centreOf(before.cell), {
      textures: parts.leaves,
      count: 4,
      reach: parts.fit.cellSize * 0.8,
      durationMs: 450,
    });
    this.animate("slide", durationMs, update, () => this.finish(parts, slide));
  }

  bump(screenDirection: Direction): void {
    this.parts?.actor.squash(screenDirection, 0.14);
    sounds.nudge();
  }

  point(direction: Direction): void {
    if (!this.parts) return;
    const { fit, pointer } = this.parts;
    const seen = fit.toScreen(direction);
    const [x, y] = fit.centreOf(this.state.cell);
    pointer.visible = true;
    pointer.rotation = (seen * Math.PI) / 2;
    this.animate("point", 500, (share) => {
      const distance = fit.cellSize * (0.85 + 0.25 * arch(share));
      pointer.position.set(x + stepX[seen] * distance, y + stepY[seen] * distance);
    });
  }

  blink(): void {
    this.parts?.actor.blink();
  }

  lean(degrees: number): void {
    this.parts?.actor.lean(degrees);
    requestFrame();
  }

  private rest(parts: Parts): void {
    const { cell, keys, outcome } = this.state;
    const pose = ({ playing: "standing", solved: "cheering", "out-of-moves": "glum", pit: "glum" } as const)[
      outcome
    ];
    const [flagX, flagY] = parts.fit.centreOf(this.setup.board.tiles.indexOf(tile.flag));
    const lift = outcome === "solved" ? parts.fit.cellSize * 0.35 : 0;
    parts.flag.position.set(flagX + lift, flagY - lift);
    parts.actor.stand(parts.fit.centreOf(cell), pose);
    parts.pointer.visible = false;
    this.showKeys(parts, keys);
  }

  private showKeys(parts: Parts, taken: number): void {
    parts.keys.forEach((key, index) => (key.visible = (taken & (1 << index)) === 0));
    parts.gates.alpha = taken === this.state.terrain.allKeys ? 0.16 : 1;
  }

  private layTrail({ trail, dot, fit }: Parts, steps: Step[]): void {
    for (const child of trail.removeChildren()) child.destroy();
    for (const { entered } of steps.slice(-200, -1)) this.add(dot, ...fit.centreOf(entered), trail);
  }

  private enter(parts: Parts, from: Step, step: Step): void {
    const { fit, trail, dot, confetti } = parts;
    if (trail.children.length < 200) this.add(dot, ...fit.centreOf(from.cell), trail);
    if (step.keys !== from.keys) {
      this.showKeys(parts, step.keys);
      burst(this, fit.centreOf(step.cell), {
        textures: confetti.slice(1, 2),
        count: 8,
        reach: fit.cellSize,
        durationMs: 500,
      });
      sounds.key();
    } else if (step.cell !== step.entered) sounds.burrow();
    else if (step.direction !== from.direction) sounds.turn();
  }

  /** Across an edge, the first half leaves on one side and the second comes in on the other. */
  private rollBetween({ fit, actor }: Parts, from: Step, to: Step, share: number, cells: number): void {
    const seen = fit.toScreen(from.direction);
    const along = ([x, y]: Point, distance: number): Point => [
      x + stepX[seen] * distance * fit.cellSize,
      y + stepY[seen] * distance * fit.cellSize,
    ];
    const [start, end] = [fit.centreOf(from.cell), fit.centreOf(to.entered)];
    const [expectedX, expectedY] = along(start, 1);
    const wraps = Math.hypot(expectedX - end[0], expectedY - end[1]) > fit.cellSize / 2;
    const inBurrow = Math.max(from.cell === from.entered ? 0 : 1 - share, to.cell === to.entered ? 0 : share);
    const size = 1 - 0.6 * Math.max(wraps ? arch(share) : 0, inBurrow);
    actor.roll(share < 0.5 ? along(start, share) : along(end, share - 1), seen, cells, size);
  }

  private finish(parts: Parts, { end, steps }: Slide): void {
    const { fit, actor, leaves, confetti } = parts;
    const { cell, outcome } = this.state;
    const place = fit.centreOf(cell);
    this.rest(parts);
    if (end === "flag") {
      actor.cheer();
      burst(this, place, {
        textures: confetti,
        count: 40,
        reach: fit.cellSize * 3.5,
        fall: fit.cellSize,
        durationMs: 1400,
      });
      sounds.win();
    } else if (end === "pit") {
      actor.fall(endingMs * 0.7);
      sounds.fall();
    } else if (end === "endless") {
      actor.popUp();
      sounds.undo();
    } else {
      actor.squash(fit.toScreen(at(steps, steps.length - 1).direction), end === "mud" ? 0.12 : 0.3);
      burst(this, place, {
        textures: leaves,
        count: 6,
        reach: fit.cellSize,
        fall: fit.cellSize / 3,
        durationMs: 600,
      });
      (end === "mud" ? sounds.squelch : sounds.thud)();
    }
    if (outcome === "out-of-moves") sounds.lose();
    if (outcome === "playing") this.onArrive();
    // An ending is left in view for a moment before its card comes up.
    else
      this.animate(
        "slide",
        endingMs,
        () => {},
        () => this.onArrive(),
      );
  }
}
