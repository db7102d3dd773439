import { type Direction, left, right } from "../../../engine/direction";
import { range } from "../../../engine/lists";
import { Random } from "../../../engine/random";
import { type CyclesSetup, sizes } from "./setup";

/** A cell is free, an obstacle, or a jetwall that knows its rider and the way it was entered. */
export const [free, obstacle] = [0, 255];
export const jetwall = (seat: number, heading: Direction): number => 1 + seat * 4 + heading;
export const isJetwall = (value: number): boolean => value !== free && value !== obstacle;
export const seatOf = (wall: number): number => (wall - 1) >> 2;
export const headingOf = (wall: number): Direction => ((wall - 1) & 3) as Direction;

export const clearRoadCells = 8;

/** A block in the top left quarter: left, top, right and bottom as shares of the arena. */
type Block = [number, number, number, number];

function blocksOf({ arena, seed }: CyclesSetup): Block[] {
  if (arena === "pillars")
    return [0.12, 0.27, 0.42].flatMap((x) => [0.14, 0.41].map((y): Block => [x, y, x + 0.03, y + 0.05]));
  if (arena === "cross")
    return [
      [0.25, 0.5, 0.43, 0.5],
      [0.5, 0.12, 0.5, 0.36],
    ];
  if (arena === "fortress")
    return [
      [0.3, 0.18, 0.44, 0.18],
      [0.3, 0.18, 0.3, 0.42],
      [0.47, 0.45, 0.5, 0.5],
    ];
  if (arena === "open") return [];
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

/** The four starts are mirror images, the first two diagonally apart, so that no seat has an edge. */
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

/** One quarter is drawn and mirrored. Classic's boundary is a ring of obstacles on the same wrapping grid. */
export function obstaclesOf(setup: CyclesSetup): Uint8Array {
  const [width, height] = sizes[setup.size];
  const [startX, startY] = startOf(width, height);
  const blocks = blocksOf(setup).map(
    (block) => block.map((share, side) => Math.floor(share * ((side % 2 ? height : width) - 1))) as Block,
  );
  return Uint8Array.from({ length: width * height }, (_, cell) => {
    const x = Math.min(cell % width, width - 1 - (cell % width));
    const y = Math.min(Math.floor(cell / width), height - 1 - Math.floor(cell / width));
    const isBoundary = setup.mode === "classic" && (x === 0 || y === 0);
    const isRoad = Math.abs(y - startY) <= 1 && x >= startX - 1 && x <= startX + clearRoadCells;
    const isBlock = blocks.some(([x0, y0, x1, y1]) => x >= x0 && x <= x1 && y >= y0 && y <= y1);
    return isBoundary || (isBlock && !isRoad) ? obstacle : free;
  });
}
