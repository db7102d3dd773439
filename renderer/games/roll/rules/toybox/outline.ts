import { type Direction, directions, stepX, stepY, turned } from "../../../../engine/rules/direction";
import { at, range } from "../../../../engine/rules/lists";
import type { Vector } from "../ground";

type CellTest = (column: number, row: number) => boolean;

/** Some cells of a board, to be outlined as a person would mean them. The tests are also asked beyond the edges. */
export interface Shape {
  width: number;
  height: number;
  has: CellTest;
  /** A corner that touches such a cell stays square, so that the two meet flush. */
  isSquare: CellTest;
  /** Other cells that can narrow a passage beside the shape. */
  isInTheWay?: CellTest;
  /** Cells that hold something, which the outline must not grow into. */
  isKeptClear?: CellTest;
}

/** One side of a cell of the shape. A loop runs clockwise round the shape. */
interface Edge {
  column: number;
  row: number;
  side: Direction;
  /** At its end: 1 round a corner that stands out, -1 into a notch, 0 straight on. */
  turn: number;
}

/** A point of the outline, and the box that smoothing may move it in. */
interface Knot extends Vector {
  box?: { left: number; top: number; right: number; bottom: number };
}

/** The edges of a board wrap, so the outline is traced this many cells past them. */
const overlap = 4;
/** How many edges to either side of a step become its slope. */
const slopeReach = 3;
/** In cells: how far a knot may move out of the shape, into it, and along its edge. */
const slack = { out: 0.42, in: 0.42, inThin: 0.25, along: 0.3, narrow: 0.03 };
/** A lone cell would otherwise shrink to a dot. */
const loneCellGrowth = 0.16;
const smoothingRounds = 150;
/** The sixth difference. Evening out the change of curvature makes circles and leaves them their size. */
const smoothing = [1, -6, 15, -20, 15, -6, 1].map((weight) => weight / 40);
const pointsPerBend = 6;

const around = <Item>(loop: readonly Item[], index: number): Item =>
  at(loop, (index + 4 * loop.length) % loop.length);

/** Closed loops, in which a staircase has become a slope or an arc, and a corner is round. */
export function outlineOf(shape: Shape): Vector[][] {
  return edgeLoops(shape).map((edges) => curveBy(smoothed(knotsOf(edges, shape))));
}

/** Cells that touch at a corner are joined, so nothing slips between them. */
function edgeLoops({ width, height, has }: Shape): Edge[][] {
  const isIn: CellTest = (column, row) =>
    Math.min(column, row) >= -overlap &&
    column < width + overlap &&
    row < height + overlap &&
    has(column, row);
  const traced = new Set<number>();
  const nameOf = (column: number, row: number, side: number): number => (row * 256 + column) * 4 + side;
  const loopFrom = (...start: [number, number, Direction]): Edge[] => {
    const edges: Edge[] = [];
    for (let [column, row, side] = start; !traced.has(nameOf(column, row, side));) {
      traced.add(nameOf(column, row, side));
      const heading = turned(side, 1);
      const [aheadX, aheadY] = [column + stepX[heading], row + stepY[heading]];
      const [outX, outY] = [aheadX + stepX[side], aheadY + stepY[side]];
      const turn = isIn(outX, outY) ? -1 : isIn(aheadX, aheadY) ? 0 : 1;
      edges.push({ column, row, side, turn });
      if (turn < 1) [column, row] = turn < 0 ? [outX, outY] : [aheadX, aheadY];
      side = turned(side, turn);
    }
    return edges;
  };
  const loops: Edge[][] = [];
  for (let row = -overlap; row < height + overlap; row++)
    for (let column = -overlap; column < width + overlap; column++)
      for (const side of directions)
        if (isIn(column, row) && !isIn(column + stepX[side], row + stepY[side]))
          loops.push(loopFrom(column, row, side));
  return loops.filter((edges) => edges.length > 0);
}

/** The point so far out from an edge's middle, and so far along it. */
function besideEdge({ column, row, side }: Edge, out: number, along: number): Vector {
  return {
    x: column + 0.5 + stepX[side] * (0.5 + out) - stepY[side] * along,
    y: row + 0.5 + stepY[side] * (0.5 + out) + stepX[side] * along,
  };
}

function knotsOf(edges: Edge[], shape: Shape): Knot[] {
  const is = (test: CellTest | undefined, edge: Edge, out: number, along: number): boolean => {
    const { x, y } = besideEdge(edge, out, along);
    return test?.(Math.floor(x), Math.floor(y)) ?? false;
  };
  const endsSquare = edges.map((edge) =>
    [-0.5, 0.5].some((out) => is(shape.isSquare, edge, out, 0) || is(shape.isSquare, edge, out, 1)),
  );
  const isStep = edges.map((edge, index) => edge.turn * around(edges, index - 1).turn < 0);
  const turnFrom = (index: number, way: number): number =>
    around(edges, index).turn || turnFrom(index + way, way);

  const knotOn = (edge: Edge, index: number): Knot => {
    if (endsSquare[index] || around(endsSquare, index - 1)) return besideEdge(edge, 0, 0);
    if (edges.length === 4) return besideEdge(edge, loneCellGrowth, 0);
    const isOnSlope = range(2 * slopeReach + 1).some((near) => around(isStep, index + near - slopeReach));
    if (!isOnSlope) return besideEdge(edge, 0, 0);
    const isNarrow =
      is(shape.isKeptClear, edge, 0.5, 0) ||
      [-1, 0, 1].some((along) => is(shape.has, edge, 1.5, along) || is(shape.isInTheWay, edge, 1.5, along));
    // A straight run gives way only to the side that its ends bend to, so it never bulges.
    const ends = [turnFrom(index - 1, -1), turnFrom(index, 1)];
    const out = ends.includes(-1) ? (isNarrow ? slack.narrow : slack.out) : 0;
    const inwards = ends.includes(1) ? (is(shape.has, edge, -1.5, 0) ? slack.in : slack.inThin) : 0;
    const [a, b] = [besideEdge(edge, out, slack.along), besideEdge(edge, -inwards, -slack.along)];
    return {
      ...besideEdge(edge, 0, 0),
      box: {
        left: Math.min(a.x, b.x),
        top: Math.min(a.y, b.y),
        right: Math.max(a.x, b.x),
        bottom: Math.max(a.y, b.y),
      },
    };
  };
  return edges.flatMap((edge, index) => {
    const corner = besideEdge(edge, 0, 0.5);
    // The curve goes right through a knot that is there twice.
    return [knotOn(edge, index), ...(endsSquare[index] && edge.turn ? [corner, corner] : [])];
  });
}

function smoothed(knots: Knot[]): Knot[] {
  const free = knots.flatMap((knot, index) =>
    knot.box ? { knot, box: knot.box, near: smoothing.map((_, tap) => around(knots, index + tap - 3)) } : [],
  );
  for (let round = 0; round < smoothingRounds; round++) {
    const moved = free.map(({ knot, box, near }) => {
      let { x, y } = knot;
      near.forEach((other, tap) => {
        x += other.x * at(smoothing, tap);
        y += other.y * at(smoothing, tap);
      });
      return {
        knot,
        x: Math.max(box.left, Math.min(box.right, x)),
        y: Math.max(box.top, Math.min(box.bottom, y)),
      };
    });
    for (const { knot, x, y } of moved) [knot.x, knot.y] = [x, y];
  }
  return knots;
}

const isStraight = (a: Vector, b: Vector, c: Vector): boolean =>
  Math.abs((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)) < 1e-9;

/** A quadratic spline, as short straight pieces. */
function curveBy(knots: Vector[]): Vector[] {
  const points = knots.flatMap((knot, index) => {
    const [before, after] = [around(knots, index - 1), around(knots, index + 1)];
    return range(isStraight(before, knot, after) ? 1 : pointsPerBend).map((step) => {
      const share = step / pointsPerBend;
      const [back, on] = [((1 - share) * (1 - share)) / 2, (share * share) / 2];
      return {
        x: knot.x + (before.x - knot.x) * back + (after.x - knot.x) * on,
        y: knot.y + (before.y - knot.y) * back + (after.y - knot.y) * on,
      };
    });
  });
  return points.filter(
    (point, index) => !isStraight(around(points, index - 1), point, around(points, index + 1)),
  );
}
