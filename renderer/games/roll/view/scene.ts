import { signal } from "@preact/signals";
import { Container } from "pixi.js";
import { grown } from "../../../engine/drawing/areas";
import { requestFrame } from "../../../engine/drawing/frames";
import { mix } from "../../../engine/drawing/motion";
import type { Point, Size } from "../../../engine/drawing/paint";
import { burst } from "../../../engine/drawing/particles";
import { Scene } from "../../../engine/drawing/scene";
import { SpriteEasel } from "../../../engine/drawing/sprite-easel";
import { drawsWithGpu } from "../../../engine/drawing/stage";
import { reducedMotion } from "../../../engine/players/settings";
import { at } from "../../../engine/rules/lists";
import { play } from "../../../engine/sound/audio";
import { shakeGamepad } from "../../../input/gamepad";
import { isTallWindow } from "../../../ui/window-state";
import { still } from "../rules/ball";
import { type Layout, rollRules } from "../rules/game";
import type { Vector } from "../rules/ground";
import type { Run } from "../rules/run";
import { fallSteps } from "../rules/tuning";
import { answerTo } from "./answers";
import { ownCoat } from "./balls/ball-look";
import { Camera } from "./camera";
import { type CourseView, viewOf } from "./course-view";
import { FlyOver } from "./fly-over";
import { lookOf } from "./looks/list";
import type { Look } from "./looks/look";
import { type Moment, momentOf } from "./moving/frame";
import { drawGhosts, type GhostSight } from "./moving/ghosts";
import { MovingParts } from "./moving/moving-parts";
import { pointToKey } from "./moving/pointer";
import { leafArt } from "./moving/weather";
import { outlookFrom, restingOutlook } from "./outlook";
import { deepScenery } from "./still/deep-scenery";
import { chunksOf, painterOf } from "./still/last-course";
import { flatScenery, type Scenery } from "./still/scenery";

/** How far the picture's lean lags behind the tilt. It is short, so that a tip is seen to work at once. */
const leanMs = 35;
/** Water and flags go on moving this long after anything has happened. Then a still screen draws nothing. */
const livelyMs = 4000;

interface Parts {
  view: CourseView;
  look: Look;
  camera: Camera;
  isDeep: boolean;
  sheet: Container;
  scenery: Scenery;
  moving: MovingParts;
  easel: SpriteEasel;
}

export class RollScene extends Scene {
  readonly isFlying = signal(false);
  /** A signal, so that what lies over the course is placed again after each layout. */
  private readonly camera = signal<Camera | undefined>(undefined);
  private parts: Parts | undefined;
  private moment: Moment;
  private ghosts: readonly GhostSight[] = [];
  private flyOver: FlyOver | undefined;
  private livelyLeftMs = livelyMs;
  /** In degrees, as seen. */
  private tilt = still;
  private shownTilt = still;

  constructor(
    private readonly course: Layout,
    private readonly set: number,
    private readonly ball = ownCoat,
  ) {
    super();
    this.moment = momentOf(rollRules.start(course));
  }

  /** How the course is turned, which is known even before the first frame. */
  get view(): CourseView {
    return this.parts?.view ?? viewOf(this.course.board, isTallWindow.peek());
  }

  /** Whether much of the course is out of view. */
  get isLong(): boolean {
    return this.camera.value?.isLong ?? false;
  }

  /** Where the first hedgehog is seen, as shares of the field's width and height. */
  get ballInField(): Point {
    if (!this.camera.value) return [0.5, 0.5];
    // The lessons are placed as the flight over the course ends, while the camera still lags behind it.
    const { left, top, right, bottom } = this.camera.value[this.moment.run.steps > 0 ? "area" : "comingArea"];
    const [x, y] = this.view.placeOf(at(this.moment.bodies, 0));
    return [(x - left) / (right - left), (y - top) / (bottom - top)];
  }

  show(moment: Moment, ghosts: readonly GhostSight[] = []): void {
    const isRewound = moment.run.steps < this.moment.run.steps;
    if (moment.run.steps > 0) this.skipFlyOver();
    [this.moment, this.ghosts] = [moment, ghosts];
    if (isRewound && this.parts) {
      // At once, since the lessons are placed by the hedgehog before the next frame.
      this.parts.camera.cut();
      this.aim(this.parts, 0);
    }
    this.wake();
  }

  /** Shows a course that scrolls from its flag back to its start, along a route in cells. */
  flyAlong(route: readonly Vector[]): void {
    if (reducedMotion.peek()) return;
    this.flyOver = new FlyOver(route);
    this.isFlying.value = true;
    this.parts?.camera.cut();
  }

  skipFlyOver(): void {
    if (this.flyOver) this.parts?.camera.cut();
    this.flyOver = undefined;
  }

  lean(degrees: Vector): void {
    if (Math.hypot(degrees.x - this.tilt.x, degrees.y - this.tilt.y) < 0.2) return;
    this.tilt = degrees;
    requestFrame();
  }

  override layout(size: Size): void {
    this.parts?.scenery.destroy();
    super.layout(size);
  }

  override destroy(): void {
    this.parts?.scenery.destroy();
    this.parts = undefined;
    super.destroy();
  }

  override frame(deltaMs: number): boolean {
    const isRunning = super.frame(deltaMs);
    return (this.parts !== undefined && this.draw(this.parts, deltaMs)) || isRunning;
  }

  /** Answers what happened in a step, with motion and sound. */
  react(run: Run): void {
    if (!this.parts || run.events.length === 0) return;
    const { view, look, camera, sheet, moving, easel } = this.parts;
    moving.react(run);
    for (const event of run.events) {
      const answer = answerTo(event, run, look, this.ball);
      if (!answer) continue;
      play(...answer.sounds);
      if (answer.jolt) shakeGamepad(answer.jolt);
      if (!answer.specks?.length) continue;
      const [x, y] = view.placeOf(at(run.physics.bodiesOf(run), event.body ?? 0));
      const [count, cells] = event.kind === "finish" ? [60, 5] : [8, 1.2];
      burst(this, [x * camera.cellSize, y * camera.cellSize], {
        textures: answer.specks.map((colour) => easel.textureOf(leafArt(colour))),
        count,
        reach: cells * camera.cellSize,
        durationMs: 350 + cells * 250,
        parent: sheet,
      });
    }
  }

  protected build(size: Size): void {
    const view = viewOf(this.course.board, innerHeight >= innerWidth);
    const [look, camera] = [lookOf(this.set), new Camera(view, size)];
    const { ground } = this.moment.run;
    camera.follow(view.placeOf(ground.centreOf(ground.start)), still, 0);
    camera.cut();
    const painter = painterOf(this.course, view, look);
    const store = chunksOf(painter, camera.cellSize, grown(camera.area, 1));
    const isDeep = drawsWithGpu() && !reducedMotion.peek();
    const scenery = isDeep
      ? deepScenery(this, painter, camera.cellSize, store)
      : flatScenery(painter, camera.cellSize, store);
    const layers = scenery.layers.map(() => new Container());
    const sheet = this.root.addChild(
      new Container({ children: scenery.layers.flatMap((layer, index) => [layer, at(layers, index)]) }),
    );
    const moving = new MovingParts(ground, view, look, !reducedMotion.peek(), this.ball);
    const easel = new SpriteEasel(this, camera.cellSize, layers);
    this.parts = { view, look, camera, isDeep, sheet, scenery, moving, easel };
    this.draw(this.parts, 0);
    this.camera.value = camera;
  }

  private wake(): void {
    this.livelyLeftMs = livelyMs;
    requestFrame();
  }

  /** Moves the camera, and returns whether it has further to go. */
  private aim({ view, camera }: Parts, deltaMs: number): boolean {
    const flown = camera.isLong ? this.flyOver?.advance(deltaMs) : undefined;
    this.isFlying.value = flown !== undefined;
    if (flown) {
      camera.follow(view.placeOf(flown), still, deltaMs);
      this.wake();
      return true;
    }
    this.flyOver = undefined;
    const { run, bodies } = this.moment;
    const ball = at(bodies, 0);
    // Late in a fall, the camera goes ahead to where the ball will come back.
    const isReturning = ball.fallLeft > 0 && ball.fallLeft < fallSteps * 0.5;
    const focus: Point = view.placeOf(isReturning ? run.ground.centreOf(ball.home) : ball);
    const velocity = ball.fallLeft > 0 || ball.isDone ? still : view.toScreen(ball.velocity);
    return camera.follow(focus, velocity, deltaMs * (isReturning ? 2.5 : 1));
  }

  /** Returns whether it wants another frame. */
  private draw(parts: Parts, deltaMs: number): boolean {
    const { view, camera, isDeep, sheet, scenery, moving, easel } = parts;
    const { moment, ghosts, shownTilt } = this;
    const wanted = isDeep && !moment.run.isFinished ? this.tilt : still;
    const share = 1 - Math.exp(-deltaMs / leanMs);
    const tilt = (this.shownTilt = {
      x: mix(shownTilt.x, wanted.x, share),
      y: mix(shownTilt.y, wanted.y, share),
    });
    const isScrolling = this.aim(parts, deltaMs * Math.max(1, this.timeScale));
    const { area, cellSize } = camera;
    const outlook = isDeep ? outlookFrom(camera.centre, tilt) : restingOutlook;
    this.livelyLeftMs -= deltaMs;

    sheet.position.set(Math.round(-area.left * cellSize), Math.round(-area.top * cellSize));
    scenery.show(area, outlook);
    if (this.livelyLeftMs > 0) moving.advance(moment, deltaMs * this.timeScale);
    easel.draw((draw) => {
      moving.draw(draw, moment, outlook, area, (frame) => drawGhosts(ghosts, frame, 0.75));
      if (!this.flyOver) pointToKey(draw, moment.run, view, area);
    });
    const isLeaning = Math.hypot(wanted.x - tilt.x, wanted.y - tilt.y) > 0.1;
    return isScrolling || isLeaning || (this.livelyLeftMs > 0 && this.timeScale > 0);
  }
}
