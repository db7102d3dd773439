import { type Container, Matrix, Sprite, type Texture } from "pixi.js";
import { at } from "../rules/lists";
import type { Art, Easel, Shape } from "./easel";
import { placed } from "./paint";
import type { Scene } from "./scene";
import { drawsWithGpu } from "./stage";

/** A smaller picture is cheap to draw anywhere, and may be one of many parts that must move together. */
const largeArt = 80;
/** A picture that swells or shrinks is painted in this many sizes for each of its own. */
const sizes = 32;
const upright: Shape = [1, 0, 0, 1];

/** The nearest shape that a picture is painted in, if it is only stretched, mirrored or turned by quarters. */
function squared(shape: Shape): Shape | undefined {
  const [a, b, c, d] = shape;
  if (Math.min(Math.abs(a) + Math.abs(d), Math.abs(b) + Math.abs(c)) > 1e-6) return undefined;
  const nearest = (part: number): number => Math.round(part * sizes) / sizes;
  return [nearest(a), nearest(b), nearest(c), nearest(d)];
}

/** An easel whose pictures become sprites, with a container for each layer. It lasts until the scene's next layout. */
export class SpriteEasel {
  private readonly textures = new Map<Art, Map<string, Texture>>();
  private readonly matrix = new Matrix();

  /** The pictures are painted for cells of `cellSize` pixels. */
  constructor(
    private readonly scene: Scene,
    private readonly cellSize: number,
    private readonly layers: readonly Container[],
  ) {}

  /** Kept by identity, so an `Art` must be made once and not for each frame. */
  textureOf(art: Art, shape = upright): Texture {
    const shapes = this.textures.get(art) ?? new Map<string, Texture>();
    const name = shape === upright ? "" : shape.join();
    const texture = shapes.get(name) ?? this.bake(art, shape);
    this.textures.set(art, shapes.set(name, texture));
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
      // A canvas copies a picture that lies upright on whole pixels, and must resample any other.
      const copied = !drawsWithGpu() && Math.max(art.width, art.height) >= largeArt && squared(shape);
      const { width, height } = (sprite.texture = this.textureOf(art, copied || upright));
      const inPixels = (cells: number, side: number): number =>
        copied ? Math.round(cells * cellSize - side / 2) + side / 2 : cells * cellSize;
      sprite.setFromMatrix(
        matrix.set(...(copied ? upright : shape), inPixels(x, width), inPixels(y, height)),
      );
      sprite.alpha = alpha;
    });
    layers.forEach(({ children }, layer) =>
      children.forEach((sprite, index) => (sprite.visible = index < at(counts, layer))),
    );
  }

  private bake(art: Art, shape: Shape): Texture {
    const scale = this.cellSize / 100;
    const reach = (ofWidth: number, ofHeight: number): number =>
      (Math.abs(ofWidth) * art.width + Math.abs(ofHeight) * art.height) * scale + 2;
    return this.scene.bake(reach(shape[0], shape[2]), reach(shape[1], shape[3]), (pen, width, height) =>
      placed(pen, width / 2, height / 2, scale, () => {
        pen.transform(...shape, 0, 0);
        art.paint(pen);
      }),
    );
  }
}
