import { ExtensionType, type GLTextureUploader, glUploadImageResource, type TextureSource } from "pixi.js";
import { type Area, onWholePixels, pixelsIn, shared } from "./areas";

/** Pixi's "update" event cannot carry the changed areas, so they are held here while it is sent. */
const areasOfUpdate = new WeakMap<TextureSource, readonly Area[]>();

/** Like `source.update()`, but says where the picture has changed, so that the rest is not drawn or uploaded again. */
export function updateAreas(source: TextureSource, areas: readonly Area[]): void {
  areasOfUpdate.set(source, areas);
  source.update();
  areasOfUpdate.delete(source);
}

const wholeOf = ({ width, height }: TextureSource): Area => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

const upload: GLTextureUploader["upload"] = (source, glTexture, gl, ...rest) => {
  const areas = areasOfUpdate.get(source);
  if (!areas) return glUploadImageResource.upload(source, glTexture, gl, ...rest);
  const skip = (columns: number, rows: number): void => {
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, columns);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, rows);
  };
  const { target, format, type } = glTexture;
  const canvas = source.resource as HTMLCanvasElement;
  const inside = areas.map((area) => shared(onWholePixels(area), wholeOf(source)));
  for (const { left, top, right, bottom } of inside.filter((area) => pixelsIn(area) > 0)) {
    skip(left, top);
    gl.texSubImage2D(target, 0, left, top, right - left, bottom - top, format, type, canvas);
  }
  skip(0, 0);
};

/** Replaces Pixi's uploader of pictures, which sends the GPU the whole of a canvas at every update. */
export const areaUploader = {
  extension: { type: ExtensionType.TextureUploaderWebGL, name: "image" },
  id: "image",
  upload,
};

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
