import * as v from "valibot";
import { limits } from "./board";

const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(limits.side));

/** Any grid, such as the editor's draft. Which letters are tiles is for its kind to say. */
export const gridSchema = v.pipe(
  v.object({ width: side, height: side, tiles: v.pipe(v.string(), v.regex(/^[A-Z1-9.^v<>]*$/)) }),
  v.check(({ width, height, tiles }) => tiles.length === width * height),
);

/** Where a player's own level was opened, and so where its Menu leads. */
export const originSchema = v.picklist(["outside", "editor", "mine", "shelf"]);
export type Origin = v.InferOutput<typeof originSchema>;
