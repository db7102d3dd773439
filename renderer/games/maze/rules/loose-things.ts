import { type Direction, directions, neighbour } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import { type Board, cellsOf, tile } from "../../../levels/board/board";

/** Where the loose things are, hedgehogs first. An apple that has filled a pit is at that cell plus the number of cells. */
export interface Layout {
  cells: readonly number[];
  /** One bit for each key taken, in reading order. */
  keys: number;
}

export interface Sliding extends Layout {
  cells: number[];
}

export type MoveEnd = "blocked" | "mud" | "pit" | "flag" | "endless";

const [floor, wall, gate, mud, pit, flag, key] = [0, 1, 2, 3, 4, 5, 6];
const codes: Record<string, number | undefined> = {
  [tile.rock]: wall,
  [tile.hedge]: wall,
  [tile.gate]: gate,
  [tile.mud]: mud,
  [tile.pit]: pit,
  [tile.flag]: flag,
  [tile.key]: key,
};

/** How several things move on one board. It works in place and on numbers, since the solver calls it millions of times. */
export class LooseThings {
  private readonly codes: Uint8Array;
  private readonly neighbours: Int16Array[];
  private readonly hedgehogCount: number;
  private readonly keyCells: number[];

  constructor(private readonly board: Board) {
    const { width, height, tiles } = board;
    this.codes = new Uint8Array(tiles.length).map((_, cell) => codes[tiles.charAt(cell)] ?? floor);
    this.neighbours = directions.map((way) =>
      new Int16Array(tiles.length).map((_, cell) => neighbour(cell, way, width, height)),
    );
    this.hedgehogCount = cellsOf(board, tile.start).length;
    this.keyCells = cellsOf(board, tile.key);
  }

  /** One whole move. `onStep` is called after each step. A slide that would never end is cut after one lap. */
  slide(layout: Sliding, direction: Direction, onStep?: () => void): MoveEnd {
    const { cells } = layout;
    const { codes: board, hedgehogCount } = this;
    const next = at(this.neighbours, direction);
    const lap = direction % 2 ? this.board.width : this.board.height;
    const allKeys = (1 << this.keyCells.length) - 1;
    // One bit for each thing.
    let [moving, away] = [0, 0];
    for (let thing = 0; thing < cells.length; thing++) {
      const code = board[cells[thing] ?? 0];
      if (code !== undefined && !(code === flag && thing < hedgehogCount)) moving |= 1 << thing;
      if (thing < hedgehogCount && code !== flag) away++;
    }

    // A lap in which nothing happens will repeat for ever.
    for (let quietSteps = 0; quietSteps < lap; quietSteps++) {
      const [wasMoving, hadKeys] = [moving, layout.keys];
      for (let isSettled = false; !isSettled;) {
        isSettled = true;
        for (let thing = 0; thing < cells.length; thing++) {
          if (!(moving & (1 << thing))) continue;
          const ahead = next[cells[thing] ?? 0] ?? 0;
          let isHeld = board[ahead] === wall || (board[ahead] === gate && hadKeys !== allKeys);
          for (let other = 0; other < cells.length && !isHeld; other++)
            isHeld = cells[other] === ahead && !(moving & (1 << other));
          if (!isHeld) continue;
          moving &= ~(1 << thing);
          isSettled = false;
        }
      }
      if (moving === 0) return "blocked";

      let hasFallen = false;
      for (let thing = 0; thing < cells.length; thing++) {
        if (!(moving & (1 << thing))) continue;
        const cell = (cells[thing] = next[cells[thing] ?? 0] ?? 0);
        const code = board[cell];
        if (code === floor) continue;
        const isHedgehog = thing < hedgehogCount;
        const isOpenPit = code === pit && !cells.includes(cell + board.length);
        if (code === mud || isOpenPit || (code === flag && isHedgehog)) moving &= ~(1 << thing);
        if (!isHedgehog && isOpenPit) cells[thing] = cell + board.length;
        if (!isHedgehog) continue;
        hasFallen ||= isOpenPit;
        if (code === flag) away--;
        if (code === key) layout.keys |= 1 << this.keyCells.indexOf(cell);
      }
      onStep?.();
      if (hasFallen) return "pit";
      if (away === 0) return "flag";
      if (moving !== wasMoving || layout.keys !== hadKeys) quietSteps = -1;
    }
    return "endless";
  }
}
