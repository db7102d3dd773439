import { Container, Sprite, type Texture } from "pixi.js";
import { discardTexture, penOf, textureOf } from "./canvas-texture";
import { requestFrame } from "./frames";
import { Motions } from "./motion";
import { paintedOnGpu, type Painter, type Size } from "./paint";
import { mountScene } from "./stage";

/** A playfield. It is built from textures painted at the field's exact size, and rebuilt when that changes or the GPU is reset. */
export abstract class Scene {
  readonly root = new Container();
  /** Replays play faster or slower; at 0 the scene is frozen. */
  timeScale = 1;
  /** Moves a real-time game or a replay on, and says whether it wants another frame. */
  onFrame: ((deltaMs: number) => boolean) | undefined;
  protected readonly motions = new Motions();
  protected size: Size | undefined;
  private textures: Texture[] = [];
  private readonly named = new Map<string, Texture>();

  protected abstract build(size: Size): void;

  /** Shows the scene in an element. Returns the function that removes and destroys it. */
  mount(element: HTMLElement): () => void {
    return mountScene(this, element);
  }

  /** Sets the speed of its time, and wakes it if it was frozen. */
  runAt(timeScale: number): void {
    this.timeScale = timeScale;
    requestFrame();
  }

  layout(size: Size): void {
    if (this.root.destroyed) return;
    this.size = size;
    this.clear();
    this.build(size);
    requestFrame();
  }

  /** Returns whether anything still moves. */
  frame(deltaMs: number): boolean {
    if (this.timeScale === 0) return false;
    const isRunning = this.onFrame?.(deltaMs * this.timeScale) ?? false;
    return this.motions.advance(deltaMs * this.timeScale) || isRunning;
  }

  destroy(): void {
    this.clear();
    this.size = undefined;
    this.root.destroy();
  }

  /** The texture lives until the next layout. */
  bake(width: number, height: number, paint: Painter): Texture {
    const texture = textureOf(paintedOnGpu(width, height, paint));
    this.textures.push(texture);
    return texture;
  }

  /** Like `bake`, but only the first time that a name is asked for. */
  protected bakeOnce(name: string, width: number, height: number, paint: Painter): Texture {
    const texture = this.named.get(name) ?? this.bake(width, height, paint);
    this.named.set(name, texture);
    return texture;
  }

  /** Replaces the picture of a baked texture. */
  protected rebake(texture: Texture, paint: Painter): void {
    const pen = penOf(texture);
    if (!pen) return;
    const { width, height } = pen.canvas;
    pen.clearRect(0, 0, width, height);
    paint(pen, width, height);
    texture.source.update();
    requestFrame();
  }

  /** Adds a sprite by its centre. */
  add(texture: Texture, x = 0, y = 0, parent: Container = this.root): Sprite {
    // Its edges fall on whole pixels, where a canvas copies instead of resampling.
    const [halfWidth, halfHeight] = [texture.width / 2, texture.height / 2];
    return parent.addChild(
      new Sprite({
        texture,
        x: Math.round(x - halfWidth) + halfWidth,
        y: Math.round(y - halfHeight) + halfHeight,
        anchor: 0.5,
      }),
    );
  }

  /** Adds a picture that covers the whole field. */
  addBackdrop(size: Size, paint: Painter): Sprite {
    return this.root.addChild(new Sprite(this.bake(size.width, size.height, paint)));
  }

  animate(...motion: Parameters<Motions["start"]>): void {
    this.motions.start(...motion);
    requestFrame();
  }

  private clear(): void {
    this.motions.clear();
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    for (const texture of this.textures) discardTexture(texture);
    this.textures = [];
    this.named.clear();
    this.root.position.set(0);
  }
}
