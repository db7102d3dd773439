import { Container, type Sprite, type Texture } from "pixi.js";
import { arch, clamp, easeOut, mix } from "../../../engine/drawing/motion";
import { circle, fill, fullTurn, type Point } from "../../../engine/drawing/paint";
import type { Scene } from "../../../engine/drawing/scene";
import { reducedMotion } from "../../../engine/players/settings";
import type { Doodler } from "../../../levels/art/doodler";
import { paintDressed, type Pose } from "../../../levels/art/hedgehog";
import { still } from "../rules/ball";
import type { Vector } from "../rules/ground";
import type { Run } from "../rules/run";
import { fallSteps } from "../rules/tuning";
import type { CourseView } from "./course-view";
import { CurledHedgehog } from "./curled-hedgehog";

/** Of a fall, the share spent going round the rim. For the rest, the ball is out of sight. */
const wobbleShare = 0.68;

/** The player's hedgehog: standing at the start, rolling, falling and cheering. */
export class Roller {
  readonly shadow: Sprite;
  readonly body = new Container();
  private readonly ball: CurledHedgehog;
  private readonly figure: Sprite;
  private readonly poses: Record<"standing" | "cheering", Texture>;
  private last: Point | undefined;

  constructor(
    private readonly scene: Scene,
    doodle: Doodler,
    private readonly view: CourseView,
    private readonly cellSize: number,
  ) {
    const add = (texture: Texture, parent: Container): Sprite => scene.add(texture, 0, 0, parent);
    const posed = (pose: Pose): Texture => doodle((pen) => paintDressed(pen, pose), 1.25);
    this.poses = { standing: posed("standing"), cheering: posed("cheering") };
    this.shadow = scene.add(doodle((pen) => fill(pen, circle(0, 0, 38), "#3a2a1040"), 0.8));
    this.ball = new CurledHedgehog(doodle, cellSize, add);
    this.body.addChild(this.ball.body);
    this.figure = add(this.poses.standing, this.body);
  }

  /** `place` is the ball's, between two steps, and `shadow` how far shadows now fall, in pixels. */
  show(run: Run, place: Vector, shadow: Point): void {
    const isCurled = run.steps > 0 && !run.isFinished;
    const fallen = run.fallLeft > 0 ? (1 - run.fallLeft / fallSteps) / wobbleShare : 0;
    const [x, y] = this.view.placeOf(fallen ? this.roundTheRim(run, clamp(fallen)) : place);
    const way = this.last && { x: x - this.last[0], y: y - this.last[1] };
    if (way && Math.hypot(way.x, way.y) < 1) this.ball.roll(way);
    this.last = [x, y];

    this.figure.visible = !isCurled;
    this.figure.texture = this.poses[run.isFinished ? "cheering" : "standing"];
    this.ball.body.visible = isCurled;
    this.shadow.visible = isCurled && !fallen;
    // It shrinks into an edge, and grows again on the other side.
    const toEdge = Math.min(x, y, this.view.columns - x, this.view.rows - y);
    this.ball.body.scale.set(mix(0.5, 1, clamp(toEdge * 2)) * (1 - 0.75 * clamp(fallen) ** 2));
    this.ball.body.alpha = 1 - clamp(fallen) ** 6;
    this.body.position.set(x * this.cellSize, y * this.cellSize);
    this.shadow.position.set(this.body.x + shadow[0] * 0.7, this.body.y + shadow[1] * 0.7);
  }

  squash(normal: Vector, strength: number): void {
    const { x, y } = this.view.toScreen(normal);
    const across = Math.abs(x) - Math.abs(y);
    this.scene.animate(this, 170, (share) => {
      const amount = arch(easeOut(share)) * strength * 0.28 * across;
      this.body.scale.set(1 - amount, 1 + amount);
    });
  }

  popUp(): void {
    this.scene.animate(this, 220, (share) =>
      this.body.scale.set(mix(0.3, 1, easeOut(share)) + 0.2 * arch(share)),
    );
  }

  cheer(): void {
    this.scene.animate(this, 900, (share) => {
      this.body.scale.set(1 + 0.3 * arch(share));
      if (!reducedMotion.value) this.figure.y = -Math.abs(Math.sin(share * fullTurn)) * this.cellSize * 0.5;
    });
  }

  /** It circles the way that it was going, ever nearer the middle. */
  private roundTheRim({ ground, ball }: Run, share: number): Vector {
    const way = ground.toHole(ball.x, ball.y) ?? still;
    const turning = Math.sign(way.y * ball.velocity.x - way.x * ball.velocity.y) || 1;
    const angle =
      Math.atan2(-way.y, -way.x) + (reducedMotion.value ? 0 : turning * (5 * share + 5 * share ** 2));
    const distance = Math.hypot(way.x, way.y) * (1 - share) ** 0.8;
    return { x: ball.x + way.x + Math.cos(angle) * distance, y: ball.y + way.y + Math.sin(angle) * distance };
  }
}
