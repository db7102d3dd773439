import { type Container, Matrix, Sprite, type Texture } from "pixi.js";
import { type Area, merged, pixelsIn, shared } from "./areas";
import type { Size } from "./paint";
import { TextureChanges } from "./texture-changes";

/** More areas than this cost more in drawing calls than they save in pixels. */
const areaLimit = 8;
/** Past this share of the field, one pass over all of it is quicker. */
const mostOfTheField = 0.6;

/** All that decides how a sprite is drawn. */
interface SpriteState {
  order: number;
  texture: Texture;
  /** From the texture's frame to the field. */
  matrix: Matrix;
  /** Its crop, anchor, and the opacity, tint and blend mode of it and its parents. */
  traits: unknown[];
  area: Area;
}

/** Maps an area of a texture to the playfield. Smoothing can reach a pixel further in each, so both get that margin. */
function inField({ left, top, right, bottom }: Area, { a, b, c, d, tx, ty }: Matrix): Area {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const [halfWidth, halfHeight] = [(right - left) / 2 + 1, (bottom - top) / 2 + 1];
  const [centreX, centreY] = [a * x + c * y + tx, b * x + d * y + ty];
  const reachX = Math.abs(a) * halfWidth + Math.abs(c) * halfHeight + 1;
  const reachY = Math.abs(b) * halfWidth + Math.abs(d) * halfHeight + 1;
  return {
    left: Math.floor(centreX - reachX),
    top: Math.floor(centreY - reachY),
    right: Math.ceil(centreX + reachX),
    bottom: Math.ceil(centreY + reachY),
  };
}

/** The sprites that show, in drawing order. Undefined if anything else draws, such as a mask or Graphics. */
function spriteStatesIn(root: Container): Map<Sprite, SpriteState> | undefined {
  const looks = new Map<Sprite, SpriteState>();
  const collect = (node: Container, parentMatrix: Matrix, parentTraits: unknown[]): boolean => {
    if (!node.visible || !node.renderable || node.alpha <= 0) return true;
    if (node.effects?.length || node.isCachedAsTexture) return false;
    node.updateLocalTransform();
    const matrix = new Matrix().appendFrom(node.localTransform, parentMatrix);
    const traits = [...parentTraits, node.alpha, node.tint, node.blendMode];
    if (node instanceof Sprite) {
      const { texture, visualBounds } = node;
      if (texture.rotate) return false;
      const { x, y, width, height } = texture.frame;
      const placed = matrix
        .clone()
        .append(new Matrix(1, 0, 0, 1, visualBounds.minX - x, visualBounds.minY - y));
      looks.set(node, {
        order: looks.size,
        texture,
        matrix: placed,
        traits: [...traits, x, y, width, height, node.roundPixels, texture.source],
        area: inField({ left: x, top: y, right: x + width, bottom: y + height }, placed),
      });
    } else if (node.renderPipeId) return false;
    if (node.sortableChildren) node.sortChildren();
    return node.children.every((child) => collect(child, matrix, traits));
  };
  return collect(root, Matrix.IDENTITY, []) ? looks : undefined;
}

const isSame = (a: SpriteState, b: SpriteState): boolean =>
  a.matrix.equals(b.matrix) &&
  a.traits.length === b.traits.length &&
  a.traits.every((trait, index) => trait === b.traits[index]);

/** Finds what must be drawn again by comparing each frame's sprites with the last, so no scene has to say. */
export class SceneChanges {
  private readonly textures = new TextureChanges();
  private shown: Map<Sprite, SpriteState> | undefined;

  /** The field has been wiped, so the next frame is drawn whole. */
  reset(): void {
    this.shown = undefined;
    this.textures.forget();
  }

  /** The areas, none overlapping, that differ from when this was last asked. */
  take(root: Container, { width, height }: Size): Area[] | "everything" {
    const field = { left: 0, top: 0, right: width, bottom: height };
    const [before, now] = [this.shown, spriteStatesIn(root)];
    const changed = now ? this.between(before ?? new Map(), now) : [];
    this.shown = now;
    this.textures.forget();
    if (!before || !now) return "everything";
    const visible = changed.map((area) => shared(area, field)).filter((area) => pixelsIn(area) > 0);
    const isMost = (pixels: number): boolean => pixels > mostOfTheField * pixelsIn(field);
    if (visible.some((area) => isMost(pixelsIn(area)))) return "everything";
    const areas = merged(visible, areaLimit);
    return isMost(areas.reduce((total, area) => total + pixelsIn(area), 0)) ? "everything" : areas;
  }

  private between(before: Map<Sprite, SpriteState>, now: Map<Sprite, SpriteState>): Area[] {
    const areas: Area[] = [];
    let highestOrder = -1;
    for (const [sprite, look] of now) {
      const old = before.get(sprite);
      const repainted = this.textures.in(look.texture.source) ?? [];
      // A sprite whose place in the drawing order has changed must be redrawn too.
      if (old && old.order > highestOrder && isSame(old, look)) {
        highestOrder = old.order;
        areas.push(...repainted.map((area) => inField(area, look.matrix)));
      } else areas.push(look.area, ...(old ? [old.area] : []));
    }
    for (const [sprite, { area }] of before) if (!now.has(sprite)) areas.push(area);
    return areas;
  }
}
