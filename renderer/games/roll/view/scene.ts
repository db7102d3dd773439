import { Container, type Sprite, type Texture } from "pixi.js";
import { requestFrame } from "../../../engine/drawing/frames";
import { clamp, mix } from "../../../engine/drawing/motion";
import { fill, placed, type Point, type Size } from "../../../engine/drawing/paint";
import { burst } from "../../../engine/drawing/particles";
import { Scene } from "../../../engine/drawing/scene";
import type { Face } from "../../../engine/players/faces";
import { reducedMotion } from "../../../engine/players/settings";
import { doodlerFor } from "../../../levels/art/doodler";
import { paletteOf } from "../../../levels/art/palettes";
import { paintTile } from "../../../levels/art/tiles";
import { cellsOf, tile } from "../../../levels/board/board";
import { paintFace } from "../../../ui/widgets/face-art";
import { isTallWindow } from "../../../ui/window-state";
import { still } from "../rules/ball";
import type { Vector } from "../rules/ground";
import { keysLeft, type Run } from "../rules/run";
import { ballRadius, fallSteps } from "../rules/tuning";
import { Camera } from "./camera";
import { CourseChunks } from "./course-chunks";
import { type CourseView, viewOf } from "./course-view";
import { lookOf } from "./looks";
import { paintGhost } from "./pictures";
import { Roller } from "./roller";
import { sounds } from "./sounds";

/** A run as it is drawn, between its last two steps. */
export interface Moment {
  run: Run;
  place: Vector;
  trace: readonly Vector[];
  ghost?: Vector;
}

/** In cells for each degree of tilt: the tray slides downhill, its walls' tops further, and shadows stretch. */
const leaning = { tray: 0.008, walls: 0.004, shadows: 0.011, easeMs: 70 };
const restingShadow = { x: 0.09, y: 0.13 };
/** The speed into a wall, in cells a second, of the faintest knock and of the hardest. */
const knocks = { faintest: 0.7, hardest: 9 };

interface Parts {
  view: CourseView;
  camera: Camera;
  sheet: Container;
  chunks: CourseChunks;
  roller: Roller;
  ghost: Sprite;
  /** Keys, apples, gates and the flag, by cell. */
  things: Map<number, Sprite>;
  dust: Texture[];
  confetti: Texture[];
}

export class RollScene extends Scene {
  private parts: Parts | undefined;
  private ghostFace: Face | undefined;
  /** In degrees, as seen. */
  private tilt = still;
  private shownTilt = still;

  constructor(
    private readonly set: number,
    private moment: Moment,
  ) {
    super();
  }

  /** How the course is turned, which is known even before the first frame. */
  get view(): CourseView {
    return this.parts?.view ?? viewOf(this.moment.run.ground.board, isTallWindow.peek());
  }

  show(moment: Moment): void {
    this.moment = moment;
    requestFrame();
  }

  lean(degrees: Vector): void {
    if (degrees.x !== this.tilt.x || degrees.y !== this.tilt.y) requestFrame();
    this.tilt = degrees;
  }

  override layout(size: Size): void {
    this.parts?.chunks.destroy();
    super.layout(size);
  }

  override destroy(): void {
    this.parts?.chunks.destroy();
    this.parts = undefined;
    super.destroy();
  }

  override frame(deltaMs: number): boolean {
    const isRunning = super.frame(deltaMs);
    return (
      (this.parts !== undefined && this.draw(this.parts, deltaMs * Math.max(1, this.timeScale))) || isRunning
    );
  }

  /** Whose ghost it is. Call it before the run starts, since it builds the scene again. */
  nameGhost(face: Face): void {
    this.ghostFace = face;
    if (this.size) this.layout(this.size);
  }

  protected build(size: Size): void {
    const {
      run: { ground },
      trace,
    } = this.moment;
    const view = viewOf(ground.board, innerHeight >= innerWidth);
    const camera = new Camera(view, size);
    const { cellSize } = camera;
    const look = lookOf(this.set);
    const doodle = doodlerFor(this, cellSize);
    const speck = (colour: string): Texture =>
      doodle((pen) => fill(pen, new Path2D("M-11 0Q0-12 11 0Q0 12-11 0Z"), colour), 0.26);

    const chunks = new CourseChunks(view, look, cellSize, trace);
    const sheet = this.root.addChild(new Container({ children: [chunks.ground, chunks.shadows] }));
    const roller = new Roller(this, doodle, view, cellSize);
    sheet.addChild(roller.shadow, chunks.walls);
    const things = new Map<number, Sprite>();
    for (const symbol of [tile.gate, tile.key, tile.apple, tile.flag]) {
      const texture = doodle((pen) => paintTile(pen, symbol, paletteOf(0)));
      for (const cell of cellsOf(ground.board, symbol)) {
        const [x, y] = view.placeOf(ground.centreOf(cell));
        things.set(cell, this.add(texture, x * cellSize, y * cellSize, sheet));
      }
    }
    const { ghostFace } = this;
    const ghost = this.add(
      doodle((pen) => {
        paintGhost(pen);
        if (ghostFace)
          placed(pen, 0, 0, 0.5, () => {
            pen.globalAlpha = 0.7;
            paintFace(pen, ghostFace);
          });
      }),
      0,
      0,
      sheet,
    );
    sheet.addChild(roller.body);
    this.parts = {
      view,
      camera,
      sheet,
      chunks,
      roller,
      ghost,
      things,
      dust: look.wall.map(speck),
      confetti: ["#ff6650", "#ffdd55", "#7cc4f5", "#a9d873"].map(speck),
    };
    this.draw(this.parts, 0);
  }

  /** Answers what happened in a step, with motion and sound. */
  react({ events, ball, ground, taken }: Run): void {
    const { parts } = this;
    if (!parts) return;
    const {
      roller,
      camera: { cellSize },
    } = parts;
    const scatter = (place: Vector, textures: Texture[], count: number, cells: number): void => {
      const [x, y] = parts.view.placeOf(place);
      burst(this, [x * cellSize, y * cellSize], {
        textures,
        count,
        reach: cells * cellSize,
        durationMs: 350 + cells * 250,
        parent: parts.sheet,
      });
    };
    for (const event of events) {
      if (event.kind === "knock" && event.speed > knocks.faintest) {
        const strength = clamp(event.speed / knocks.hardest);
        const { normal } = event;
        roller.squash(normal, Math.sqrt(strength));
        scatter(
          { x: ball.x - normal.x * ballRadius, y: ball.y - normal.y * ballRadius },
          parts.dust,
          Math.floor(strength * 9),
          0.9,
        );
        sounds.knock(strength);
      } else if (event.kind === "key" || event.kind === "apple") {
        scatter(ground.centreOf(event.cell), parts.confetti.slice(0, 2), 10, 1.2);
        sounds[event.kind](taken.length);
      } else if (event.kind === "burrow" || event.kind === "return") {
        roller.popUp();
        sounds.pop();
      } else if (event.kind === "fall") sounds.fall();
      else if (event.kind === "finish") {
        roller.cheer();
        scatter(ball, parts.confetti, 50, 4.5);
        sounds.finish();
      }
    }
  }

  /** Returns whether the camera or the lean has still to settle. */
  private draw({ view, camera, sheet, chunks, roller, ghost, things }: Parts, deltaMs: number): boolean {
    const { run, place, trace } = this.moment;
    const { ground } = run;
    const { cellSize } = camera;
    const wanted = reducedMotion.value || run.isFinished ? still : this.tilt;
    const share = 1 - Math.exp(-deltaMs / leaning.easeMs);
    const tilt = (this.shownTilt = {
      x: mix(this.shownTilt.x, wanted.x, share),
      y: mix(this.shownTilt.y, wanted.y, share),
    });
    const shifted = (perDegree: number, from = still): Point => [
      Math.round((from.x + tilt.x * perDegree) * cellSize),
      Math.round((from.y + tilt.y * perDegree) * cellSize),
    ];

    // Late in a fall, the camera goes ahead to where the ball will come back.
    const isReturning = run.fallLeft > 0 && run.fallLeft < fallSteps * 0.45;
    const focus = isReturning ? ground.centreOf(run.taken.at(-1) ?? ground.start) : place;
    const velocity = run.fallLeft > 0 || run.isFinished ? still : view.toScreen(run.ball.velocity);
    const isScrolling = camera.follow(view.placeOf(focus), velocity, deltaMs * (isReturning ? 2.5 : 1));
    const [[left, top], [slideX, slideY]] = [camera.offset, shifted(leaning.tray)];
    sheet.position.set(Math.round(left) + slideX, Math.round(top) + slideY);
    const shadow = shifted(leaning.shadows, restingShadow);
    chunks.shadows.position.set(...shadow);
    chunks.walls.position.set(...shifted(leaning.walls));
    const { width = 0, height = 0 } = this.size ?? {};
    chunks.follow(trace);
    chunks.show({
      left: -sheet.x - cellSize,
      top: -sheet.y - cellSize,
      right: width - sheet.x + cellSize / 2,
      bottom: height - sheet.y + cellSize / 2,
    });

    const gatesAreOpen = keysLeft(run) === 0;
    for (const [cell, sprite] of things) {
      sprite.visible = !run.taken.includes(cell);
      if (ground.board.tiles[cell] === tile.gate) sprite.alpha = gatesAreOpen ? 0.16 : 1;
    }
    roller.show(run, place, shadow);
    ghost.visible = this.moment.ghost !== undefined;
    const [ghostX, ghostY] = view.placeOf(this.moment.ghost ?? still);
    ghost.position.set(ghostX * cellSize, ghostY * cellSize);
    return isScrolling || Math.hypot(wanted.x - tilt.x, wanted.y - tilt.y) > 0.1;
  }
}
