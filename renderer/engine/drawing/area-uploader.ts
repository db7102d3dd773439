import { ExtensionType, type GLTextureUploader, glUploadImageResource } from "pixi.js";
import { onWholePixels, pixelsIn, shared } from "./areas";
import { areasBeingUpdated, wholeOf } from "./texture-changes";

const upload: GLTextureUploader["upload"] = (source, glTexture, gl, ...rest) => {
  const areas = areasBeingUpdated(source);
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
