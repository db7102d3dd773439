import { Container, type Sprite, type Texture } from "pixi.js";
import { arch, clamp, easeOut } from "../../../engine/drawing/motion";
import type { Point } from "../../../engine/drawing/paint";
import type { Scene } from "../../../engine/drawing/scene";
import { reducedMotion } from "../../../engine/players/settings";
import { type Direction, stepX, stepY } from "../../../engine/rules/direction";
import type { Pose } from "../../../levels/art/hedgehog";

/** A hedgehog or an apple on the board: its poses and its small acts. Directions are as seen on screen. */
export class Actor {
  private readonly body = new Container();
  private readonly sprite: Sprite;
  private pose: Pose = "standing";
  private facing = 1;

  constructor(
    private readonly scene: Scene,
    private readonly textures: Record<Pose, Texture>,
    private readonly cellSize: number,
  ) {
    scene.root.addChild(this.body);
    this.sprite = scene.add(textures.standing, 0, 0, this.body);
  }

  stand([x, y]: Point, pose: Pose, size: number): void {
    this.take(pose);
    this.body.position.set(x, y);
    this.body.visible = size > 0;
    this.body.scale.set(1);
    this.sprite.rotation = 0;
  }

  /** `cells` is how far it has rolled, and `size` shrinks it into an edge or a burrow. */
  roll([x, y]: Point, direction: Direction, cells: number, size: number): void {
    this.facing = stepX[direction] || this.facing;
    this.take("curled");
    this.body.position.set(x, y);
    this.body.scale.set(size);
    this.sprite.rotation = cells * 1.4 * this.facing;
  }

  squash(direction: Direction, strength: number): void {
    const [x, y] = [stepX[direction], stepY[direction]];
    this.facing = x || this.facing;
    this.take(this.pose);
    this.act(200, (share) => {
      const amount = arch(easeOut(share)) * strength;
      this.body.scale.set(1 + (x ? -amount : amount / 2), 1 + (y ? -amount : amount / 2));
      this.sprite.position.set(x * amount * this.cellSize * 0.7, y * amount * this.cellSize * 0.7);
    });
  }

  cheer(): void {
    if (!reducedMotion.value)
      this.act(
        900,
        (share) => (this.sprite.y = -Math.abs(Math.sin(share * Math.PI * 2)) * this.cellSize * 0.4),
      );
  }

  fall(durationMs: number): void {
    this.act(durationMs, (share) => {
      this.body.scale.set(1 - 0.6 * share);
      this.sprite.rotation = (1 - easeOut(share)) * -6;
    });
  }

  popUp(): void {
    this.act(160, (share) => this.body.scale.set(0.7 + 0.3 * easeOut(share)));
  }

  /** Ends whatever act is under way. */
  interrupt(): void {
    this.act(1, () => {});
  }

  blink(): void {
    if (this.pose !== "standing") return;
    this.take("blinking");
    this.scene.animate(
      this.sprite,
      130,
      () => {},
      () => this.pose === "blinking" && this.take("standing"),
    );
  }

  lean(degrees: number): void {
    this.body.rotation = clamp(degrees / 25, -0.35, 0.35);
  }

  private act(durationMs: number, update: (share: number) => void): void {
    this.sprite.position.set(0);
    this.scene.animate(this, durationMs, update);
  }

  private take(pose: Pose): void {
    this.pose = pose;
    this.sprite.texture = this.textures[pose];
    this.sprite.scale.x = this.facing;
  }
}
