import { type Board, wall } from "./board";

/** Open ground is worth more than corridors, so while the riders can meet, a cell counts mostly by its open sides. */
export const worth = { cell: 2, side: 7, step: 16, openCell: 30, certainty: 550 };
/** A lead of this many cells outweighs the error of the estimate. */
export const safeLead = 5;

/** The value of being walled off from the rival, with room for this many cells more. */
export function worthApart(lead: number): number {
  return lead * worth.openCell + Math.max(-safeLead, Math.min(safeLead, lead)) * worth.certainty;
}

const mine = 1;
const theirs = 2;
const contestedSide = 1 << 17;
/** A local copy, which the compiler folds into the loops as it cannot an import. */
const solid = wall;

/** Judges a position by who reaches each cell first, and by how much of that a rider could really use. */
export class Evaluation {
  /** Whether the last position judged had the riders walled off from each other. */
  private areApart = false;
  /** Marks below this were left by earlier floods. A mark is the base, plus 4 × distance, plus the owner. */
  private base = 0;
  private readonly queue: Int16Array;
  private readonly order: Int32Array;
  /** By owner: the worth of all their cells, which no chain of chambers can exceed. */
  private readonly ground = new Int32Array(4);
  /** The depth-first walk's stack, with the running totals as they stood when each cell was entered. */
  private readonly path: Int16Array;
  private readonly tried: Uint8Array;
  private readonly lows: Int32Array;
  private readonly coloursBefore: Int32Array;
  private readonly sidesBefore: Int32Array;
  /** Chambers that wait for the one that they open from: their door's place in the walk, their kind and their value. */
  private readonly waiting: Int32Array;
  private waitingEnd = 0;
  private readonly beyond = new Int32Array(3);

  constructor(private readonly board: Board) {
    const length = board.size + 1;
    this.queue = new Int16Array(length);
    this.order = new Int32Array(length);
    this.path = new Int16Array(length);
    this.tried = new Uint8Array(length);
    this.lows = new Int32Array(length);
    this.coloursBefore = new Int32Array(length);
    this.sidesBefore = new Int32Array(length);
    this.waiting = new Int32Array(length * 3);
  }

  /**
   * Positive is good for the first rider. Both riders' cells must be walls. Outside the window a bound will do,
   * and one rider's chambers are often enough to prove it.
   */
  judge(me: number, rival: number, floor = -(2 ** 30), ceiling = 2 ** 30): number {
    this.flood(me, rival);
    if (this.areApart) return worthApart(this.leadApart(me, rival));
    const myMost = this.ground[mine]!;
    const theirMost = this.ground[theirs]!;
    if (myMost - theirMost >= ceiling) {
      const own = this.chambers(me, mine, worth.cell, worth.side);
      return (
        own - (own - theirMost >= ceiling ? theirMost : this.chambers(rival, theirs, worth.cell, worth.side))
      );
    }
    const other = this.chambers(rival, theirs, worth.cell, worth.side);
    return (myMost - other <= floor ? myMost : this.chambers(me, mine, worth.cell, worth.side)) - other;
  }

  /** How many more cells the first rider could fill, or undefined if the two can still meet. */
  leadIfApart(me: number, rival: number): number | undefined {
    this.flood(me, rival);
    return this.areApart ? this.leadApart(me, rival) : undefined;
  }

  /** After a flood that found the riders apart. */
  private leadApart(me: number, rival: number): number {
    return this.chambers(me, mine, 1, 0) - this.chambers(rival, theirs, 1, 0);
  }

  /** No path from a rider alone is longer than this. */
  mostFillable(head: number): number {
    this.startFlood();
    return this.chambers(head, 0, 1, 0);
  }

  private startFlood(): void {
    const { cells, size } = this.board;
    this.base += 4 * (size + 2);
    if (this.base < 2 ** 29) return;
    this.base = 4 * (size + 2);
    this.order.fill(0);
    for (let cell = 0; cell < size; cell++) if (cells[cell] !== wall) cells[cell] = 0;
  }

  /** Both riders spread at once. A cell that they reach together gets both owners' bits, and is nobody's. */
  private flood(me: number, rival: number): void {
    this.startFlood();
    const { base, queue, ground } = this;
    const { cells, next } = this.board;
    let tail = 2;
    let contact = 0;
    queue[0] = me;
    queue[1] = rival;
    ground.fill(0);
    for (let head = 0; head < tail; head++) {
      const cell = queue[head]!;
      const mark = (head < 2 ? base + 1 + head : cells[cell]!) + 4;
      let sides = 4;
      for (let index = cell << 2, end = index + 4; index < end; index++) {
        const reached = next[index]!;
        const found = cells[reached]!;
        if (found < base) {
          cells[reached] = mark;
          queue[tail++] = reached;
        } else if (found === solid) {
          sides--;
        } else {
          contact |= found ^ mark;
          if ((found ^ mark) < 4) cells[reached] = found | mark;
        }
      }
      ground[mark & 3]! += worth.cell + sides * worth.side;
    }
    this.areApart = (contact & 3) === 0;
  }

  /**
   * Splits a rider's ground into chambers at its one-cell doors (Tarjan's blocks), and returns the worth of the
   * best chain of them, since a door can be passed only once. An owner of 0 takes every free cell.
   */
  private chambers(head: number, owner: number, cellWorth: number, sideWorth: number): number {
    const { order, path, tried, lows, coloursBefore, sidesBefore, base } = this;
    const { cells, next, colours } = this.board;
    const ownerMask = owner === 0 ? 0 : 3;
    // Two running totals, each two numbers in one: cells of each colour, and open and contested sides.
    let colourCounts = 0;
    let sides = 0;
    let visits = base;
    let low = base;
    let depth = 0;
    let cell = head;
    let direction = 0;
    order[head] = base;
    this.waitingEnd = 0;

    for (;;) {
      if (direction < 4) {
        const reached = next[(cell << 2) + direction++]!;
        const found = cells[reached]!;
        if (found === solid) {
          if (reached === head) low = base;
        } else if ((found & ownerMask) !== owner) {
          sides = (sides + 1 + contestedSide) | 0;
        } else {
          const seen = order[reached]!;
          sides = (sides + 1) | 0;
          if (seen > base) {
            if (seen < low) low = seen;
            continue;
          }
          path[depth] = cell;
          tried[depth] = direction;
          lows[depth] = low;
          coloursBefore[depth] = colourCounts;
          sidesBefore[depth++] = sides;
          colourCounts += 1 << (colours[reached]! << 4);
          low = order[reached] = ++visits;
          cell = reached;
          direction = 0;
        }
        continue;
      }

      if (depth === 0) break;
      const entered = cell;
      cell = path[--depth]!;
      direction = tried[depth]!;
      if (low >= order[cell]!) {
        this.collect(order[entered]!);
        this.closeChamber(
          cell,
          colourCounts - coloursBefore[depth]!,
          (sides - sidesBefore[depth]!) | 0,
          cellWorth,
          sideWorth,
        );
        colourCounts = coloursBefore[depth]!;
        sides = sidesBefore[depth]!;
      }
      if (lows[depth]! < low) low = lows[depth]!;
    }
    this.collect(base);
    return Math.max(this.beyond[0]!, this.beyond[1]!, this.beyond[2]!);
  }

  /** Finds the best that lies beyond the doors met since a place in the walk: of each colour, and towards the front. */
  private collect(since: number): void {
    const { beyond, waiting } = this;
    beyond[0] = beyond[1] = beyond[2] = 0;
    while (this.waitingEnd > 0 && waiting[this.waitingEnd - 3]! >= since) {
      this.waitingEnd -= 3;
      const kind = waiting[this.waitingEnd + 1]!;
      beyond[kind] = Math.max(beyond[kind]!, waiting[this.waitingEnd + 2]!);
    }
  }

  /** Values a chamber together with what lies beyond it, and leaves that waiting at its door. */
  private closeChamber(
    door: number,
    colourCounts: number,
    sides: number,
    cellWorth: number,
    sideWorth: number,
  ): void {
    const { beyond, waiting } = this;
    const colour = this.board.colours[door]!;
    // A path alternates colours, starting with the one that the door is not.
    const like = (colourCounts >> (16 * colour)) & 0xffff;
    const unlike = (colourCounts >> (16 - 16 * colour)) & 0xffff;
    const endingLike = 2 * Math.min(unlike, like) * cellWorth + beyond[colour]!;
    const endingUnlike = (2 * Math.min(unlike - 1, like) + 1) * cellWorth + beyond[1 - colour]!;
    const filled = Math.max(endingLike, endingUnlike) + (sides & (contestedSide - 1)) * sideWorth;

    // Contested ground is gone if this chamber is filled first, so only the steps to it count.
    const mark = this.board.cells[door]!;
    const toDoor = mark === solid ? 0 : ((mark - this.base) >> 2) * worth.step;
    const hurried = beyond[2]! > 0 ? beyond[2]! - toDoor : 0;
    const isContested = sides >= contestedSide || hurried > filled;
    waiting[this.waitingEnd++] = this.order[door]!;
    waiting[this.waitingEnd++] = isContested ? 2 : colour;
    waiting[this.waitingEnd++] = Math.max(filled, hurried) + (isContested ? toDoor : 0);
  }
}
