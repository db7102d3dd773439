import { directions, neighbour } from "../../../engine/rules/direction";

const neighbourTables = new Map<string, Int16Array>();

/** The next cell from `cell` in `direction` is at `cell * 4 + direction`. */
export function neighbourTable(width: number, height: number): Int16Array {
  const size = `${width}x${height}`;
  const table =
    neighbourTables.get(size) ??
    Int16Array.from({ length: width * height * 4 }, (_, index) =>
      neighbour(index >> 2, directions[index & 3] ?? 0, width, height),
    );
  neighbourTables.set(size, table);
  return table;
}

/** A wrapping grid of walls, with the floods that riders judge it by. */
export class Field {
  readonly next: Int16Array;
  readonly walls: Uint8Array;
  private readonly queue: Int16Array;
  private readonly distances: Int16Array;
  private readonly owners: Int8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    walls: Uint8Array,
  ) {
    this.next = neighbourTable(width, height);
    this.walls = walls.slice();
    this.queue = new Int16Array(walls.length + 2);
    this.distances = new Int16Array(walls.length);
    this.owners = new Int8Array(walls.length);
  }

  step(cell: number, direction: number): number {
    return this.next[cell * 4 + direction]!;
  }

  isFree(cell: number): boolean {
    return this.walls[cell] === 0;
  }

  exits(cell: number): number {
    let count = 0;
    for (let direction = 0; direction < 4; direction++) if (this.isFree(this.step(cell, direction))) count++;
    return count;
  }

  /** How many columns lie between two cells, the short way round. */
  across(a: number, b: number): number {
    const columns = Math.abs((a % this.width) - (b % this.width));
    return Math.min(columns, this.width - columns);
  }

  down(a: number, b: number): number {
    const rows = Math.abs(Math.floor(a / this.width) - Math.floor(b / this.width));
    return Math.min(rows, this.height - rows);
  }

  distance(a: number, b: number): number {
    return this.across(a, b) + this.down(a, b);
  }

  /** How many free cells lie straight ahead, up to a limit. */
  run(from: number, direction: number, limit: number): number {
    let length = 0;
    for (
      let cell = this.step(from, direction);
      length < limit && this.isFree(cell);
      cell = this.step(cell, direction)
    )
      length++;
    return length;
  }

  /** How many free cells can be reached from a cell. */
  room(from: number): number {
    return this.territory(from, -1);
  }

  /** Like `room`, but stops as soon as it has found enough. */
  hasRoom(from: number, cells: number): boolean {
    const found = new Set([from]);
    for (const cell of found) {
      if (found.size >= cells) return true;
      for (const direction of directions)
        if (this.isFree(this.step(cell, direction))) found.add(this.step(cell, direction));
    }
    return false;
  }

  /** After `room`, the steps from its cell to another, or -1 if there is no way. */
  distanceTo(cell: number): number {
    return this.distances[cell]!;
  }

  /** The cells that the first rider reaches first, less those that the second does. */
  territory(mine: number, theirs: number): number {
    const { queue, distances, owners, next, walls } = this;
    let [tail, balance] = [0, 0];
    distances.fill(-1);
    for (const [cell, owner] of [
      [mine, 1],
      [theirs, -1],
    ] as const) {
      if (cell < 0) continue;
      queue[tail++] = cell;
      distances[cell] = 0;
      owners[cell] = owner;
    }
    for (let head = 0; head < tail; head++) {
      const cell = queue[head]!;
      const distance = distances[cell]! + 1;
      const owner = owners[cell]!;
      if (distance > 1) balance += owner;
      for (let index = cell * 4; index < cell * 4 + 4; index++) {
        const reached = next[index]!;
        if (walls[reached] !== 0) continue;
        if (distances[reached] === -1) {
          distances[reached] = distance;
          owners[reached] = owner;
          queue[tail++] = reached;
        } else if (distances[reached] === distance && owners[reached] !== owner) {
          owners[reached] = 0;
        }
      }
    }
    return balance;
  }
}
