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
  /** The walls' Zobrist hash. */
  hash = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
    this.next = neighbourTable(width, height);
    this.cells = new Int32Array(this.size);
    this.colours = Uint8Array.from(
      { length: this.size },
      (_, cell) => ((cell % width) + Math.floor(cell / width)) & 1,
    );
  }

  load(walls: Uint8Array): void {
    this.cells.fill(0);
    this.hash = 0;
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
    this.hash ^= scrambled(cell);
  }

  unblock(cell: number): void {
    this.cells[cell] = 0;
    this.hash ^= scrambled(cell);
  }
}

export function scrambled(number: number): number {
  const bits = Math.imul(number + 1, 0x9e3779b1);
  return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >> 2;
}
