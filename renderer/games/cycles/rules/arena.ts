import { type Direction, left, right } from "../../../engine/rules/direction";
import { range } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";
import { type CyclesSetup, isArmed, sizes } from "./setup";

/** A cell is free, an obstacle, or a jetwall that knows its rider and the way it was entered. */
export const [free, obstacle] = [0, 255];
export const jetwall = (seat: number, heading: Direction): number => 1 + seat * 4 + heading;
export const isJetwall = (value: number): boolean => value !== free && value !== obstacle;
export const seatOf = (wall: number): number => (wall - 1) >> 2;
export const headingOf = (wall: number): Direction => ((wall - 1) & 3) as Direction;

export const clearRoadCells = 8;

/** A block in the top left quarter: left, top, right and bottom as shares of the arena. */
type Block = [number, number, number, number];

const bar = (x: number, y: number, width: number, height: number): Block => [x, y, x + width, y + height];

const layouts: Record<Exclude<CyclesSetup["arena"], "rubble">, Block[]> = {
  open: [],
  pillars: [0.12, 0.27, 0.42].flatMap((x) => [0.14, 0.41].map((y) => bar(x, y, 0.03, 0.05))),
  cross: [
    [0.25, 0.5, 0.43, 0.5],
    [0.5, 0.12, 0.5, 0.36],
  ],
  fortress: [
    [0.3, 0.18, 0.44, 0.18],
    [0.3, 0.18, 0.3, 0.42],
    [0.47, 0.45, 0.5, 0.5],
  ],
  lanes: [bar(0.2, 0.15, 0.3, 0), bar(0.08, 0.42, 0.3, 0)],
  island: [bar(0.44, 0.4, 0.06, 0.1)],
  corners: [bar(0.04, 0.08, 0.12, 0), bar(0.04, 0.08, 0, 0.14)],
  dots: [0.08, 0.2, 0.32, 0.44].flatMap((x, column) =>
    [0.08, 0.36].map((y) => bar(x, y + (column % 2) * 0.1, 0, 0)),
  ),
  gates: [bar(0.38, 0, 0, 0.2), bar(0.38, 0.42, 0, 0.08)],
  stairs: range(4).map((step) => bar(0.25 + step * 0.05, 0.44 - step * 0.11, 0.04, 0)),
  ring: [bar(0.4, 0.1, 0.1, 0), bar(0.22, 0.16, 0.09, 0), bar(0.07, 0.36, 0, 0.14)],
};

function blocksOf({ arena, seed }: CyclesSetup): Block[] {
  if (arena !== "rubble") return layouts[arena];
  const random = new Random(`cycles arena:${seed}`);
  return range(9).map(() => {
    const [x, y] = [0.05 + random.fraction() * 0.42, 0.07 + random.fraction() * 0.38];
    return [x, y, x + random.fraction() * 0.03, y + random.fraction() * 0.05];
  });
}

const startOf = (width: number, height: number): [number, number] => [
  Math.floor(width * 0.15),
  Math.floor(height * 0.3),
];

/** The four starts are mirror images, the first two diagonally apart, so that no seat has an advantage. */
export function startsOf({ size }: CyclesSetup): { cell: number; heading: Direction }[] {
  const [width, height] = sizes[size];
  const [x, y] = startOf(width, height);
  const [farX, farY] = [width - 1 - x, height - 1 - y];
  return [
    { cell: y * width + x, heading: right },
    { cell: farY * width + farX, heading: left },
    { cell: farY * width + x, heading: right },
    { cell: y * width + farX, heading: left },
  ];
}

/** One quarter is drawn and mirrored. A walled arena's boundary is a ring of obstacles on the same wrapping grid. */
export function obstaclesOf(setup: CyclesSetup): Uint8Array {
  const [width, height] = sizes[setup.size];
  const [startX, startY] = startOf(width, height);
  const blocks = blocksOf(setup).map(
    (block) => block.map((share, side) => Math.floor(share * ((side % 2 ? height : width) - 1))) as Block,
  );
  return Uint8Array.from({ length: width * height }, (_, cell) => {
    const x = Math.min(cell % width, width - 1 - (cell % width));
    const y = Math.min(Math.floor(cell / width), height - 1 - Math.floor(cell / width));
    const isBoundary = !isArmed(setup) && (x === 0 || y === 0);
    const isRoad = Math.abs(y - startY) <= 1 && x >= startX - 1 && x <= startX + clearRoadCells;
    const isBlock = blocks.some(([x0, y0, x1, y1]) => x >= x0 && x <= x1 && y >= y0 && y <= y1);
    return isBoundary || (isBlock && !isRoad) ? obstacle : free;
  });
}

/** The cells of a square round a centre, across the edges too. */
export function cellsAround(
  { width, height }: { width: number; height: number },
  centre: number,
  radius: number,
): number[] {
  const side = 2 * radius + 1;
  return range(side * side).map((index) => {
    const [across, down] = [(index % side) - radius, Math.floor(index / side) - radius];
    return (
      ((Math.floor(centre / width) + down + height) % height) * width +
      (((centre % width) + across + width) % width)
    );
  });
}
