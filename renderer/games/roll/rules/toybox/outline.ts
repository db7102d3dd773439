import type { Vector } from "../ground";
import { around, curveBy, type Knot, smoothed } from "./curve";
import { besideEdge, type CellTest, type Edge, edgeLoops } from "./edges";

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

/** How many edges to either side of a step become its slope. */
const slopeReach = 4;
/** In cells: how far a knot may move out of the shape, into it, and along its edge. */
const slack = { out: 0.6, in: 0.62, inThin: 0.42, along: 0.55, alongNarrow: 0.15, narrow: 0.03 };
/** Half a side of the octagon that fits a cell, which makes a lone cell a circle. */
const capReach = 0.2071;

/** Closed loops, in which a staircase has become a slope or an arc, and a corner is round. */
export function outlineOf(shape: Shape): Vector[][] {
  return edgeLoops(shape.width, shape.height, shape.has).map((edges) =>
    curveBy(smoothed(knotsOf(edges, shape))),
  );
}

function knotsOf(edges: Edge[], shape: Shape): Knot[] {
  const is = (test: CellTest | undefined, edge: Edge, out: number, along: number): boolean => {
    const { x, y } = besideEdge(edge, out, along);
    return test?.(Math.floor(x), Math.floor(y)) ?? false;
  };
  const { isSquare, has, isInTheWay, isKeptClear } = shape;
  const isBlocked = (edge: Edge, out: number, along: number): boolean =>
    is(has, edge, out, along) || is(isInTheWay, edge, out, along);
  const endsSquare = edges.map((edge) =>
    [-0.5, 0.5].some((out) => is(isSquare, edge, out, 0) || is(isSquare, edge, out, 1)),
  );
  const isFixed = (index: number): boolean => around(endsSquare, index) || around(endsSquare, index - 1);
  const isCap = (index: number): boolean => around(edges, index).turn * around(edges, index - 1).turn > 0;
  const isStep = edges.map((edge, index) => edge.turn * around(edges, index - 1).turn < 0 && !isFixed(index));

  /** The straight run that an edge is part of: its first and last edge, and how it turns at those ends. */
  const runOf = (index: number): { first: number; last: number; from: number; to: number } => {
    let [first, last] = [index, index];
    while (around(edges, first - 1).turn === 0) first--;
    while (around(edges, last).turn === 0) last++;
    return { first, last, from: around(edges, first - 1).turn, to: around(edges, last).turn };
  };

  /** Whether a step is near, and not round more than one corner. */
  const isNearStep = (index: number): boolean => {
    for (const way of [-1, 1]) {
      for (let near = 0, turns = 0; near <= slopeReach && turns < 2; near++) {
        if (around(isStep, index + way * near)) return true;
        turns += Math.abs(around(edges, index + way * near - (way < 0 ? 1 : 0)).turn);
      }
    }
    return false;
  };

  const nearSteps = edges.map((_, index) => isNearStep(index));
  /** A slope ends before a corner whose other side stays put, so that the corner keeps its size. */
  const isOnSlope = (index: number): boolean =>
    around(nearSteps, index) &&
    (around(nearSteps, index + 1) || around(edges, index).turn === 0) &&
    (around(nearSteps, index - 1) || around(edges, index - 1).turn === 0);

  const knotsOn = (edge: Edge, index: number): Knot[] => {
    const isKept = is(isKeptClear, edge, 0.5, 0);
    if (isFixed(index) || !isOnSlope(index) || (isKept && isCap(index))) {
      return (isCap(index) ? [-capReach, capReach] : [0]).map((along) => besideEdge(edge, 0, along));
    }
    const { first, last, from, to } = runOf(index);
    const length = last - first + 1;
    const isTread =
      from !== to && length <= 2 * slopeReach && around(isStep, first - 1) && around(isStep, last + 1);
    // A rock does not give way as the far side of a hedged passage does.
    const facesSquare = [-1, 0, 1].some(
      (along) => is(isSquare, edge, 1.5, along) && is(isInTheWay, edge, 1.5, along),
    );
    // A tread starts on the line between the middles of its two steps, so an even staircase is dead straight.
    const lean = Math.min(
      isKept || facesSquare ? 0 : 1,
      isTread ? from * ((index - first + 0.5) / length - 0.5) : 0,
    );
    const isNarrow =
      isKept || [-1, 0, 1].some((along) => isBlocked(edge, 1.5, along) && !isBlocked(edge, 0.5, along));
    // A straight run gives way only to the side that its ends bend to, so it never bulges.
    const out = Math.min(from, to) > 0 ? 0 : isNarrow ? Math.max(0, lean) + slack.narrow : slack.out;
    const inwards =
      Math.max(from, to) < 0
        ? 0
        : !isCap(index) && is(has, edge, -1.5, 0)
          ? slack.in
          : Math.max(-lean, slack.inThin);
    const along = isKept ? slack.narrow : isNarrow ? slack.alongNarrow : slack.along;
    const [a, b] = [besideEdge(edge, out, along), besideEdge(edge, -inwards, -along)];
    const { x, y } = besideEdge(edge, lean, 0);
    const box = {
      left: Math.min(a.x, b.x),
      top: Math.min(a.y, b.y),
      right: Math.max(a.x, b.x),
      bottom: Math.max(a.y, b.y),
    };
    return [{ x, y, box }];
  };

  const knots: Knot[] = [];
  edges.forEach((edge, index) => {
    knots.push(...knotsOn(edge, index));
    // The curve goes right through a knot that is there twice.
    if (endsSquare[index] && edge.turn) knots.push(besideEdge(edge, 0, 0.5), besideEdge(edge, 0, 0.5));
  });
  return knots;
}
