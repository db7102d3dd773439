import { at } from "../../../../engine/rules/lists";
import { cellsOf, isBurrow, twinBurrow } from "../../../../levels/board/board";
import type { Ground } from "../ground";
import { isPit, isWall, sideways, toyTile } from "./tiles";

/** In cells across plus cells down, at top speed. */
const longestLeap = 21;

/** Where a ball might get to, at best. Whatever this rules out is out of reach for certain. */
export class Ways {
  private readonly known = new Map<string, Uint8Array>();

  constructor(
    private readonly ground: Ground,
    /** Whether a toy may bear a ball over a pit. */
    private readonly isBridged: (cell: number) => boolean,
  ) {}

  /** To one cell or to any of a tile, while the tiles in `shut` are walls. */
  lead(from: number, to: number | string, shut: string): boolean {
    const name = `${to} ${shut}`;
    const leaps =
      this.known.get(name) ??
      this.leapsTo(typeof to === "string" ? cellsOf(this.ground.board, to) : [to], shut);
    this.known.set(name, leaps);
    // Outlines are round, so a ball may be a little way into a wall's cell or a pit's.
    return at(leaps, from) <= 1;
  }

  /** For each cell, how far a ball would have to fly to be on a way to the ends. */
  private leapsTo(ends: number[], shut: string): Uint8Array {
    const { ground } = this;
    const { tiles } = ground.board;
    const leaps = new Uint8Array(tiles.length).fill(longestLeap + 1);
    const queue: number[] = [];
    const offer = (cell: number, leap: number): void => {
      if (leap >= at(leaps, cell)) return;
      leaps[cell] = leap;
      queue.push(cell);
    };
    const isTall = (symbol: string): boolean => isWall(symbol) || shut.includes(symbol);
    const isFirm = (cell: number, symbol: string): boolean =>
      isPit(symbol) ? this.isBridged(cell) : !isTall(symbol) && symbol !== toyTile.bumper;
    const besides = (cell: number): number[] => {
      const { x, y } = ground.centreOf(cell);
      return sideways.map(([across, down]) => ground.cellAt(x + across, y + down));
    };
    for (const cell of ends) offer(cell, 0);
    for (const cell of queue) {
      const leap = at(leaps, cell);
      if (isTall(tiles.charAt(cell))) continue;
      if (leap === 0 && isBurrow(tiles.charAt(cell))) {
        // A ball must roll off a burrow before it can go down again.
        const twin = twinBurrow(ground.board, cell);
        if (besides(twin).some((next) => isFirm(next, tiles.charAt(next)))) offer(twin, 0);
      }
      for (const next of besides(cell)) {
        const symbol = tiles.charAt(next);
        offer(next, symbol === toyTile.spring || (leap === 0 && isFirm(next, symbol)) ? 0 : leap + 1);
      }
    }
    return leaps;
  }
}
