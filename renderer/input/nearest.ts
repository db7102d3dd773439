import { type Direction, stepX, stepY } from "../engine/rules/direction";

export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;
type Span = [from: number, to: number];

/** How much more a sideways offset counts than distance ahead, when moving along a column or a row. */
const sidewaysWeights = { inColumn: 2, inRow: 5 };

const middleOf = ([from, to]: Span): number => (from + to) / 2;
const gapBetween = (a: Span, b: Span): number => Math.max(a[0] - b[1], b[0] - a[1]);

/** A box's extent along a direction (larger is further that way), and across it. */
function spansOf({ left, right, top, bottom }: Box, direction: Direction): [along: Span, across: Span] {
  const [along, across]: [Span, Span] =
    direction % 2
      ? [
          [left, right],
          [top, bottom],
        ]
      : [
          [top, bottom],
          [left, right],
        ];
  return [stepX[direction] + stepY[direction] > 0 ? along : [-along[1], -along[0]], across];
}

/** How far a box lies from another in a direction, or Infinity if it does not lie that way. */
export function distanceTowards(direction: Direction, from: Box, to: Box): number {
  const [[along, across], [toAlong, toAcross]] = [spansOf(from, direction), spansOf(to, direction)];
  const [ahead, aside] = [gapBetween(along, toAlong), gapBetween(across, toAcross)];
  // Boxes can overlap, as a button on a card does. Their centres then decide which lies ahead.
  const overlaps = ahead < 0 && aside < 0;
  if (
    overlaps
      ? middleOf(toAlong) <= middleOf(along)
      : toAlong[0] <= middleOf(along) || middleOf(toAlong) <= along[1]
  )
    return Infinity;
  const weight = direction % 2 ? sidewaysWeights.inRow : sidewaysWeights.inColumn;
  const offCentre = Math.abs(middleOf(across) - middleOf(toAcross));
  return Math.max(0, ahead) + weight * Math.max(0, aside + 8) + offCentre / 100;
}
