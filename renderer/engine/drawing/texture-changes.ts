import type { TextureSource } from "pixi.js";
import type { Area } from "./areas";

/** Pixi's "update" event cannot carry the changed areas, so they are held here while it is sent. */
const areasOfUpdate = new WeakMap<TextureSource, readonly Area[]>();

/** Like `source.update()`, but says where the picture has changed, so that the rest is not drawn or uploaded again. */
export function updateAreas(source: TextureSource, areas: readonly Area[]): void {
  areasOfUpdate.set(source, areas);
  source.update();
  areasOfUpdate.delete(source);
}

export const wholeOf = ({ width, height }: TextureSource): Area => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

/** While a source is being updated: where it has changed, if that was said. */
export const areasBeingUpdated = (source: TextureSource): readonly Area[] | undefined =>
  areasOfUpdate.get(source);

/** Where textures have been painted on since the last frame. */
export class TextureChanges {
  private readonly watched = new WeakSet<TextureSource>();
  private readonly changes = new Map<TextureSource, Area[]>();

  /** A source is watched from the first time that it is asked about. */
  in(source: TextureSource): readonly Area[] | undefined {
    if (!this.watched.has(source)) {
      this.watched.add(source);
      source.on("update", () => {
        this.changes.set(
          source,
          (this.changes.get(source) ?? []).concat(areasOfUpdate.get(source) ?? wholeOf(source)),
        );
      });
    }
    return this.changes.get(source);
  }

  forget(): void {
    this.changes.clear();
  }
}
