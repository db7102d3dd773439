import { at } from "../../../../engine/rules/lists";
import { type Ground, lengthOf, type Vector } from "../ground";
import { ballRadius } from "../tuning";

/** From its place, so far across and down. */
export interface Segment extends Vector {
  across: number;
  down: number;
}

/** How a round body overlaps something. */
export interface Contact {
  /** The way out. */
  normal: Vector;
  depth: number;
}

/** For a body whose centre is this far from the nearest point of something, and must be `gap` from it. */
export function contactAt(x: number, y: number, gap: number): Contact | undefined {
  if (x * x + y * y >= gap * gap) return undefined;
  const distance = lengthOf(x, y);
  return {
    normal: distance > 0 ? { x: x / distance, y: y / distance } : { x: 1, y: 0 },
    depth: gap - distance,
  };
}

const bandsPerCell = 4;

/** The part of a course that lies within some loops. Places must be on the board. */
export class Region {
  /** For each cell, the segments that a ball on it could touch. */
  private readonly nearby: (Segment[] | undefined)[];
  /** For each thin band of the board, the segments that cross it. */
  private readonly bands: (Segment[] | undefined)[];
  /** For the cells that no outline comes near, as they are asked for. */
  private readonly isInside: (boolean | undefined)[];
  private readonly width: number;

  constructor(
    ground: Ground,
    readonly loops: readonly Vector[][],
  ) {
    const { width, height, tiles } = ground.board;
    this.width = width;
    this.nearby = Array<undefined>(tiles.length).fill(undefined);
    this.isInside = Array<undefined>(tiles.length).fill(undefined);
    this.bands = Array<undefined>(height * bandsPerCell).fill(undefined);
    for (const loop of loops) {
      loop.forEach((from, index) => {
        const to = at(loop, (index + 1) % loop.length);
        const segment = { x: from.x, y: from.y, across: to.x - from.x, down: to.y - from.y };
        const top = Math.max(-1, Math.min(from.y, to.y));
        const bottom = Math.min(height + 1, Math.max(from.y, to.y));
        const left = Math.max(0, Math.floor(Math.min(from.x, to.x) - ballRadius));
        const right = Math.min(width - 1, Math.max(from.x, to.x) + ballRadius);
        for (
          let row = Math.max(0, Math.floor(top - ballRadius));
          row < height && row <= bottom + ballRadius;
          row++
        )
          for (let column = left; column <= right; column++)
            (this.nearby[row * width + column] ??= []).push(segment);
        for (
          let band = Math.max(0, Math.floor(top * bandsPerCell));
          top < bottom && band <= bottom * bandsPerCell;
          band++
        )
          (this.bands[band] ??= []).push(segment);
      });
    }
  }

  contains(place: Vector): boolean {
    const cell = Math.floor(place.y) * this.width + Math.floor(place.x);
    return this.nearby[cell] ? this.isWoundRound(place) : (this.isInside[cell] ??= this.isWoundRound(place));
  }

  /** How many pieces of the outline a ball on a cell is tested against. */
  segmentsNear(cell: number): number {
    return this.nearby[cell]?.length ?? 0;
  }

  /** With the nearest point of the outline, for a body no larger than a ball whose centre is outside. */
  contactWith({ x, y }: Vector, radius: number): Contact | undefined {
    let least = radius * radius;
    let nearestX = radius;
    let nearestY = radius;
    for (const segment of this.nearby[Math.floor(y) * this.width + Math.floor(x)] ?? []) {
      const { across, down } = segment;
      const along = ((x - segment.x) * across + (y - segment.y) * down) / (across * across + down * down);
      const share = Math.max(0, Math.min(1, along));
      const awayX = x - segment.x - across * share;
      const awayY = y - segment.y - down * share;
      if (awayX * awayX + awayY * awayY >= least) continue;
      least = awayX * awayX + awayY * awayY;
      nearestX = awayX;
      nearestY = awayY;
    }
    return contactAt(nearestX, nearestY, radius);
  }

  private isWoundRound({ x, y }: Vector): boolean {
    let winding = 0;
    for (const segment of this.bands[Math.floor(y * bandsPerCell)] ?? []) {
      const isCrossed = segment.y <= y !== segment.y + segment.down <= y;
      if (isCrossed && segment.x + (segment.across * (y - segment.y)) / segment.down < x)
        winding += Math.sign(segment.down);
    }
    return winding !== 0;
  }
}
