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
  /** Whether it is walled all round and at most 32 cells high, so that `freeWords` can hold it. */
  isCompact = false;
  /** A word for each colour and column. Its free cells are there twice, once in each half, at half their row. */
  readonly freeWords: Int32Array;
  readonly wordOf: Int32Array;
  readonly bitsOf: Int32Array;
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
    this.freeWords = new Int32Array(2 * width);
    this.wordOf = this.cells.map((_, cell) => this.colours[cell]! * width + (cell % width));
    this.bitsOf = this.cells.map((_, cell) => 0x10001 << (Math.floor(cell / width) >> 1));
  }

  load(walls: Uint8Array): void {
    const { width, size } = this;
    this.cells.fill(wall);
    this.freeWords.fill(0);
    this.hash = this.check = 0;
    this.isCompact = this.height <= 32;
    for (let cell = 0; cell < size; cell++) {
      if (walls[cell]) continue;
      this.unblock(cell);
      if (cell < width || cell >= size - width || (cell + 1) % width < 2) this.isCompact = false;
    }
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

  /** Whether a rider here must choose between ways that do not join up beside it. */
  isFork(cell: number): boolean {
    let branches = 0;
    for (let direction = 0; direction < 4; direction++) {
      const exit = this.step(cell, direction);
      const onward = (direction + 1) & 3;
      const joinsNext = this.isFree(this.step(exit, onward)) && this.isFree(this.step(cell, onward));
      if (this.isFree(exit) && !joinsNext) branches++;
    }
    return branches > 1;
  }

  block(cell: number): void {
    this.cells[cell] = wall;
    this.toggle(cell);
  }

  unblock(cell: number): void {
    this.cells[cell] = 0;
    this.toggle(cell);
  }

  private toggle(cell: number): void {
    this.freeWords[this.wordOf[cell]!]! ^= this.bitsOf[cell]!;
    this.hash ^= scrambled(cell);
    this.check ^= scrambled(~cell);
  }
}

export function scrambled(number: number): number {
  const spread = Math.imul(number ^ 0x2545f491, 0x9e3779b1);
  const bits = Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
  return (bits ^ (bits >>> 13)) >> 1;
}
