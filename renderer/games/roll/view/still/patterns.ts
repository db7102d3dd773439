import { box, fill, painted, type Pen, placed } from "../../../../engine/drawing/paint";
import { range } from "../../../../engine/rules/lists";
import { type Doodle, luckOf, type Material, patternSide } from "../looks/look";

/** No doodle reaches further from its origin. */
const doodleReach = 110;
/** Enough for one place at two sizes. */
const mostKept = 12;
const tiles: { material: Material; side: number; canvas: HTMLCanvasElement }[] = [];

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

/** Fills a path with a material, for a pen whose cell is 100 units wide. */
export function fillWith(pen: Pen, path: Path2D, material: Material): void {
  const { a, b } = pen.getTransform();
  const cellSize = Math.hypot(a, b) * 100;
  if (cellSize < 10) return fill(pen, path, material.colour);
  // Sizes are rounded up, so that many pictures and each step of a zoom can share a tile.
  const side = (Math.ceil(cellSize / 24 - 0.05) * 24 * patternSide) / 100 || 24;
  const index = tiles.findIndex((tile) => tile.material === material && tile.side === side);
  const [known] = index < 0 ? [] : tiles.splice(index, 1);
  const canvas =
    known?.canvas ??
    painted(side, side, (own) => placed(own, 0, 0, side / patternSide, () => paintTile(own, material)), true);
  tiles.unshift({ material, side, canvas });
  tiles.splice(mostKept);
  const pattern = pen.createPattern(canvas, "repeat");
  pattern?.setTransform(new DOMMatrix().scale(patternSide / side));
  pen.fillStyle = pattern ?? material.colour;
  pen.fill(path);
}
