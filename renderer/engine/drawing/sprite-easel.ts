import { type Container, Matrix, Sprite, type Texture } from "pixi.js";
import { at } from "../rules/lists";
import type { Art, Easel } from "./easel";
import { placed } from "./paint";
import type { Scene } from "./scene";
import { drawsWithGpu } from "./stage";

/** A smaller picture is cheap to draw anywhere, and may be one of many parts that must move together. */
const largeArt = 80;

/** An easel whose pictures become sprites, with a container for each layer. It lasts until the scene's next layout. */
export class SpriteEasel {
  private readonly textures = new Map<Art, Texture>();
  private readonly matrix = new Matrix();

  /** The pictures are painted for cells of `cellSize` pixels. */
  constructor(
    private readonly scene: Scene,
    private readonly cellSize: number,
    private readonly layers: readonly Container[],
  ) {}

  /** Kept by identity, so an `Art` must be made once and not for each frame. */
  textureOf(art: Art): Texture {
    const scale = this.cellSize / 100;
    const texture =
      this.textures.get(art) ??
      this.scene.bake(art.width * scale + 2, art.height * scale + 2, (pen, width, height) =>
        placed(pen, width / 2, height / 2, scale, () => art.paint(pen)),
      );
    this.textures.set(art, texture);
    return texture;
  }

  /** Replaces the last frame. */
  draw(drawAll: (easel: Easel) => void): void {
    const { layers, cellSize, matrix } = this;
    const counts = layers.map(() => 0);
    drawAll((art, { x, y, shape, alpha, layer }) => {
      const [parent, index] = [at(layers, layer), at(counts, layer)];
      counts[layer] = index + 1;
      const sprite =
        (parent.children[index] as Sprite | undefined) ?? parent.addChild(new Sprite({ anchor: 0.5 }));
      sprite.texture = this.textureOf(art);
      // A canvas copies a picture that lies on whole pixels, and must resample any other.
      const snaps = !drawsWithGpu() && art.width >= largeArt && shape[0] === 1 && shape[3] === 1;
      const inPixels = (cells: number, side: number): number =>
        snaps ? Math.round(cells * cellSize - side / 2) + side / 2 : cells * cellSize;
      sprite.setFromMatrix(
        matrix.set(...shape, inPixels(x, sprite.texture.width), inPixels(y, sprite.texture.height)),
      );
      sprite.alpha = alpha;
    });
    layers.forEach(({ children }, layer) =>
      children.forEach((sprite, index) => (sprite.visible = index < at(counts, layer))),
    );
  }
}
