import { fill, type Painter, type Pen, placed, stroke } from "../../../engine/drawing/paint";
import { paintHedgehog } from "../../../levels/art/hedgehog";
import { paletteOf } from "../../../levels/art/palettes";
import { vignette } from "../../../levels/art/pictures";
import { tileStamper } from "../../../levels/art/sheet";
import { mapPainter } from "./map";

const cropped = (rows: string[], world: number): Painter =>
  vignette(rows, world, (width, height) => Math.max(width / 3.4, height / 5));

const paintDrawing = cropped(["BBBBB", ".P...", "..W..", ".....", "BBB.."], 0);

/** The card shows the top left corner of a map, where this road begins. */
const paintMap = mapPainter(0, {
  trail: [
    [0.04, 0.1],
    [0.2, 0.11],
    [0.2, 0.2],
    [0.06, 0.22],
    [0.1, 0.4],
  ],
  side: [[0.5, 0.9]],
});

const roadside = [
  ["B", 0.86, 0.14],
  ["B", 0.14, 0.56],
  ["G", 0.72, 0.84],
] as const;

function paintPencil(pen: Pen): void {
  const parts = [
    ["M0 0L22-9V9Z", "#ffe6bd"],
    ["M0 0L8-3.3V3.3Z", "#3a332e"],
    ["M22-9H84V9H22Z", "#ffd04d"],
    ["M84-9H96Q102 0 96 9H84Z", "#f08a9b"],
  ] as const;
  for (const [outline, colour] of parts) {
    fill(pen, new Path2D(outline), colour);
    stroke(pen, new Path2D(outline), "#3a332e", 2.4);
  }
}

/** The start screen's pictures of the maze's other screens. */
export const placePictures = {
  map(pen, width, height) {
    paintMap(pen, width * 3.6, height * 3.6);
    const stamp = tileStamper("picture", pen, paletteOf(0), Math.sqrt(width * height) / 3.8);
    roadside.forEach(([symbol, x, y], index) => stamp(symbol, x * width, y * height, index));
    placed(pen, width * 0.45, height * 0.3, Math.sqrt(width * height) / 310, () =>
      paintHedgehog(pen, "standing"),
    );
  },
  editor(pen, width, height) {
    paintDrawing(pen, width, height);
    placed(pen, width * 0.54, height * 0.56, width / 150, () => paintPencil(pen), -1);
  },
  endless: cropped(["BB.BB", ".W.G.", "..P..", ".X.O.", "BB.BB"], 3),
  mine: cropped(["BB.BB", ".K.D.", "..P..", ".M.G.", "BB.BB"], 5),
  shelf: cropped(["BBBBB", ".P.O.", "..G..", ".O.P.", "BBBBB"], 6),
} satisfies Record<string, Painter>;

/** The kinds of Endless level. */
export const kindPictures = {
  plain: cropped(["BBBBB", "...W.", ".P.G.", ".....", "BBBBB"], 0),
  apples: cropped(["BBBBB", "...O.", ".PO..", "...G.", "BBBBB"], 6),
  twins: cropped(["BBBBB", "...G.", ".P.P.", ".G...", "BBBBB"], 7),
};
