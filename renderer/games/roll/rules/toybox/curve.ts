import { at } from "../../../../engine/rules/lists";
import { lengthOf, type Vector } from "../ground";

/** A point of an outline, and the box that smoothing may move it in. */
export interface Knot extends Vector {
  box?: { left: number; top: number; right: number; bottom: number };
}

const smoothing = { rounds: 16, pace: 0.25 };
/** A knot that leans on its box makes a kink. So it keeps some of its room for the last rounds, which iron that out. */
const easing = { rounds: 2, room: 0.68 };
/** The knots to each side whose bend a knot may share. */
const sight = [1, 2, 3];
const pointsPerBend = 6;

export const around = <Item>(loop: readonly Item[], index: number): Item =>
  at(loop, (index + 8 * loop.length) % loop.length);

/** No further from `start` than a share of the way to either limit. */
function within(value: number, start: number, least: number, most: number, share: number): number {
  return Math.max(start + (least - start) * share, Math.min(start + (most - start) * share, value));
}

/**
 * Each knot gives up the part of its bend that its neighbours do not share. So an arc keeps its size, and a straight
 * line stays straight up to the corner at its end, where a plain filter would ripple.
 */
export function smoothed(knots: Knot[]): Knot[] {
  const links = knots.map((knot, index) => ({
    knot,
    before: around(knots, index - 1),
    after: around(knots, index + 1),
    across: 0,
    down: 0,
    towardsX: 0,
    towardsY: 0,
    length: 2,
    turn: 0,
  }));
  const linksFrom = (index: number, way: number): typeof links =>
    sight.map((steps) => around(links, index + way * steps));
  const free = links.flatMap((link, index) =>
    link.knot.box
      ? {
          link,
          box: link.knot.box,
          start: { x: link.knot.x, y: link.knot.y },
          behind: linksFrom(index, -1),
          ahead: linksFrom(index, 1),
        }
      : [],
  );
  const bendOf = (some: typeof links): number => {
    let turn = 0;
    let length = 0;
    for (const link of some) {
      turn += link.turn;
      length += link.length;
    }
    return turn / length;
  };
  for (let round = 0; round < smoothing.rounds; round++) {
    const room = round < smoothing.rounds - easing.rounds ? easing.room : 1;
    for (const { link } of free) {
      const { before, knot, after } = link;
      link.across = after.x - before.x;
      link.down = after.y - before.y;
      link.towardsX = before.x + after.x - 2 * knot.x;
      link.towardsY = before.y + after.y - 2 * knot.y;
      link.length = lengthOf(link.across, link.down) || 1;
      link.turn = (link.across * link.towardsY - link.down * link.towardsX) / (link.length * link.length);
    }
    for (const { link, box, start, behind, ahead } of free) {
      const { knot } = link;
      const back = bendOf(behind);
      const on = bendOf(ahead);
      const shared = back * on > 0 ? (2 * back * on * link.length) / (back + on) : 0;
      const x = knot.x + smoothing.pace * (link.towardsX + link.down * shared);
      const y = knot.y + smoothing.pace * (link.towardsY - link.across * shared);
      knot.x = within(x, start.x, box.left, box.right, room);
      knot.y = within(y, start.y, box.top, box.bottom, room);
    }
  }
  return knots;
}

const isStraight = (a: Vector, b: Vector, c: Vector): boolean =>
  Math.abs((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)) < 1e-9;

/** A quadratic spline, as short straight pieces. */
export function curveBy(knots: Vector[]): Vector[] {
  const points: Vector[] = [];
  knots.forEach((knot, index) => {
    const before = around(knots, index - 1);
    const after = around(knots, index + 1);
    const count = isStraight(before, knot, after) ? 1 : pointsPerBend;
    for (let step = 0; step < count; step++) {
      const share = step / pointsPerBend;
      const back = ((1 - share) * (1 - share)) / 2;
      const on = (share * share) / 2;
      points.push({
        x: knot.x + (before.x - knot.x) * back + (after.x - knot.x) * on,
        y: knot.y + (before.y - knot.y) * back + (after.y - knot.y) * on,
      });
    }
  });
  return points.filter(
    (point, index) => !isStraight(around(points, index - 1), point, around(points, index + 1)),
  );
}
