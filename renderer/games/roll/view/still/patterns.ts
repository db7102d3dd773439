import { box, fill, painted, type Pen, placed } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { type Doodle, luckOf, type Material, patternSide } from "../looks/look";

/** No doodle reaches further from its origin. */
const doodleReach = 110;
/** Enough for one place at two sizes. */
const mostKept = 12;
const tiles: { material: Material; side: number; pattern: CanvasPattern | null }[] = [];

function paintTile(pen: Pen, material: Material): void {
  let draw = 0;
  const copiesAt = (place: number): number[] =>
    [place - patternSide, place, place + patternSide].filter(
      (copy) => copy > -doodleReach && copy < patternSide + doodleReach,
    );
  const scatter = (count: number, doodle: Doodle): void => {
    for (const _ of range(count)) {
      const [across, down, luck] = [luckOf(0.1, ++draw), luckOf(0.5, draw), luckOf(0.9, draw)];
      for (const x of copiesAt(across * patternSide))
        for (const y of copiesAt(down * patternSide)) placed(pen, x, y, 1, () => doodle(pen, luck));
    }
  };
  fill(pen, box(-10, -10, patternSide + 20, patternSide + 20), material.colour);
  material.paint?.(pen, scatter);
}

function patternOf(pen: Pen, material: Material, side: number): CanvasPattern | null {
  const paint = (own: Pen): void => placed(own, 0, 0, side / patternSide, () => paintTile(own, material));
  const pattern = pen.createPattern(painted(side, side, paint, true), "repeat");
  pattern?.setTransform(new DOMMatrix().scale(patternSide / side));
  return pattern;
}

/** Fills a path with a material, for a pen whose cell is 100 units wide. */
export function fillWith(pen: Pen, path: Path2D, material: Material): void {
  const { a, b } = pen.getTransform();
  const cellSize = Math.hypot(a, b) * 100;
  if (cellSize < 10) return fill(pen, path, material.colour);
  // A playfield's cells are whole pixels, and its tile is copied as it is. Any other size is rounded up, so that
  // many pictures can share a tile.
  const isExact = Math.abs(cellSize - Math.round(cellSize)) < 0.001;
  const side = ((isExact ? Math.round(cellSize) : Math.ceil(cellSize / 24) * 24) * patternSide) / 100;
  const index = tiles.findIndex((tile) => tile.material === material && tile.side === side);
  const [known] = index < 0 ? [] : tiles.splice(index, 1);
  const pattern = known?.pattern ?? patternOf(pen, material, side);
  tiles.unshift({ material, side, pattern });
  tiles.splice(mostKept);
  pen.fillStyle = pattern ?? material.colour;
  pen.imageSmoothingEnabled = !isExact;
  pen.fill(path);
  pen.imageSmoothingEnabled = true;
}
