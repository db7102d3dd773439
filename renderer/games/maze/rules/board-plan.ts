import { at, range } from "../../../engine/rules/lists";
import type { Random } from "../../../engine/rules/random";
import { type Board, tile } from "../../../levels/board/board";
import type { Kind } from "./appraisal";

/** A small figure of tiles, such as three rocks in an L, at its top left cell. */
interface Piece {
  rows: readonly string[];
  x: number;
  y: number;
}

/** The plan of a board without its flag. Figures and symmetry are what make it look laid out by hand. */
export interface BoardPlan {
  width: number;
  height: number;
  symmetry: "mirror" | "half-turn";
  /** Gaps in the hedge, each with its partner on the far side. */
  openRow: number;
  openColumn: number;
  /** These appear twice, by the symmetry. */
  scenery: readonly Piece[];
  /** These appear once: the hedgehog and the special tiles. */
  features: readonly Piece[];
}

const sceneryFigures = [
  ["W"],
  ["W"],
  ["W"],
  ["W"],
  ["WW"],
  ["W", "W"],
  ["WW", "W."],
  [".W", "WW"],
  ["W.", ".W"],
  ["BBB"],
  ["B", "B", "B"],
];

function featureFigures(kind: Kind, isLarge: boolean, random: Random): string[][] {
  const times = (count: number, figure: () => string[]): string[][] => range(count).map(figure);
  if (kind === "mud") return times(isLarge ? 4 : 2, () => random.pick([["M"], ["M"], ["MM"], ["M", "M"]]));
  if (kind === "pits") return times(isLarge ? 4 : 2, () => ["X"]);
  if (kind === "arrows") return times(isLarge ? 4 : 2, () => [random.pick("^>v<")]);
  if (kind === "burrows") return Array.from(isLarge ? "1122" : "11", (digit) => [digit]);
  const gates = times(isLarge ? 2 : 1, () => random.pick([["BDB"], ["B", "D", "B"]]));
  return [...gates, ...times(isLarge ? random.between(1, 2) : 1, () => ["K"])];
}

function dropped(
  rows: readonly string[],
  { width, height }: Pick<BoardPlan, "width" | "height">,
  random: Random,
): Piece {
  return {
    rows,
    x: random.between(1, width - 1 - at(rows, 0).length),
    y: random.between(1, height - 1 - rows.length),
  };
}

export function plantGarden(
  width: number,
  height: number,
  wanted: readonly Kind[],
  random: Random,
): BoardPlan {
  const size = { width, height };
  const area = (width - 2) * (height - 2);
  const features = [
    [tile.start],
    ...wanted.flatMap((kind) => featureFigures(kind, area > 100 && wanted.length < 3, random)),
  ];
  return {
    ...size,
    symmetry: random.pick(["mirror", "half-turn", "half-turn"] as const),
    openRow: random.between(1, height - 2),
    openColumn: random.between(1, width - 2),
    scenery: range(Math.round(area / 23)).map(() => dropped(random.pick(sceneryFigures), size, random)),
    features: features.map((rows) => dropped(rows, size, random)),
  };
}

/** One small change. */
export function varied(plan: BoardPlan, random: Random): BoardPlan {
  const replacing = (pieces: readonly Piece[], figure: (old: Piece) => readonly string[]): Piece[] => {
    const index = random.below(pieces.length);
    return pieces.with(index, dropped(figure(at(pieces, index)), plan, random));
  };
  const draw = random.below(20);
  if (draw === 0) return { ...plan, openRow: random.between(1, plan.height - 2) };
  if (draw === 1) return { ...plan, openColumn: random.between(1, plan.width - 2) };
  if (draw < 11) return { ...plan, scenery: replacing(plan.scenery, () => random.pick(sceneryFigures)) };
  return { ...plan, features: replacing(plan.features, ({ rows }) => rows) };
}

/** Undefined if pieces overlap or block a gap. */
export function boardOfGarden({
  width,
  height,
  symmetry,
  openRow,
  openColumn,
  scenery,
  features,
}: BoardPlan): Board | undefined {
  const size = width * height;
  const twinOf = (cell: number): number =>
    symmetry === "mirror" ? cell + width - 1 - 2 * (cell % width) : size - 1 - cell;
  const cells = Array<string>(size).fill(tile.hedge);
  for (let row = 1; row < height - 1; row++) cells.fill(tile.floor, row * width + 1, (row + 1) * width - 1);

  const taken = new Set<number>();
  const gaps = [0, 1, width - 2, width - 1]
    .map((x) => openRow * width + x)
    .concat([0, 1, height - 2, height - 1].map((y) => y * width + openColumn));
  for (const cell of gaps.flatMap((gap) => [gap, twinOf(gap)])) {
    cells[cell] = tile.floor;
    taken.add(cell);
  }

  const lay = ({ rows, x, y }: Piece, isTwinned: boolean): boolean =>
    rows.every((row, down) =>
      row.split("").every((symbol, across) => {
        const cell = (y + down) * width + x + across;
        if (symbol === tile.floor) return true;
        if (taken.has(cell)) return false;
        for (const each of isTwinned ? [cell, twinOf(cell)] : [cell]) {
          cells[each] = symbol;
          taken.add(each);
        }
        return true;
      }),
    );
  const fits = scenery.every((piece) => lay(piece, true)) && features.every((piece) => lay(piece, false));
  return fits ? { width, height, tiles: cells.join("") } : undefined;
}
