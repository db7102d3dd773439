import { neighbourTable } from "../field";

/** Above every mark that a flood leaves, so that one comparison tells a new free cell from all else. */
export const wall = 0x7fffffff;

/** The search's grid. Nothing here allocates after the start, and floods need no clearing between them. */
export class Board {
  readonly size: number;
  readonly next: Int16Array;
  /** `wall`, or whatever the last flood wrote. */
  readonly cells: Int32Array;
  /** The checkerboard. A wrapping arena has even sides, so every step changes colour. */
  readonly colours: Uint8Array;
  /** Two Zobrist hashes of the walls: one finds a position in the table, and the other confirms it. */
  hash = 0;
  check = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
    this.next = neighbourTable(width, height);
    this.cells = new Int32Array(this.size);
    this.colours = Uint8Array.from(this.cells, (_, cell) => ((cell % width) + Math.floor(cell / width)) & 1);
  }

  load(walls: Uint8Array): void {
    this.cells.fill(0);
    this.hash = this.check = 0;
    for (let cell = 0; cell < this.size; cell++) if (walls[cell]) this.block(cell);
  }

  step(cell: number, direction: number): number {
    return this.next[cell * 4 + direction]!;
  }

  isFree(cell: number): boolean {
    return this.cells[cell] !== wall;
  }

  exits(cell: number): number {
    let count = 0;
    for (let direction = 0; direction < 4; direction++) if (this.isFree(this.step(cell, direction))) count++;
    return count;
  }

  block(cell: number): void {
    this.cells[cell] = wall;
    this.rehash(cell);
  }

  unblock(cell: number): void {
    this.cells[cell] = 0;
    this.rehash(cell);
  }

  private rehash(cell: number): void {
    this.hash ^= scrambled(cell);
    this.check ^= scrambled(~cell);
  }
}

export function scrambled(number: number): number {
  const spread = Math.imul(number ^ 0x2545f491, 0x9e3779b1);
  const bits = Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
  return (bits ^ (bits >>> 13)) >> 1;
}
