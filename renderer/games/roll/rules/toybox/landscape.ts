import { cellsOf, tile } from "../../../../levels/board/board";
import type { Ground, Vector } from "../ground";
import { Heights } from "./heights";
import { Region } from "./region";
import { hedgeLoops, pitLoops, squareLoops, surfaceLoops } from "./regions";
import { surfacesOf } from "./tiles";

/** A course under rules 2 without its toys. */
export class Landscape {
  readonly walls: Region;
  readonly pits: Region;
  readonly mud: Region;
  readonly heights: Heights;
  readonly starts: number[];
  readonly flag: Vector;
  /** By cell: the tile that the ground is made of. */
  readonly surfaces: string[];

  constructor(readonly ground: Ground) {
    this.walls = new Region(ground, [...hedgeLoops(ground), ...squareLoops(ground, tile.rock)]);
    this.pits = new Region(ground, pitLoops(ground));
    this.mud = new Region(ground, surfaceLoops(ground, tile.mud));
    this.heights = new Heights(ground);
    this.starts = cellsOf(ground.board, tile.start);
    this.flag = ground.centreOf(ground.flag);
    this.surfaces = surfacesOf(ground);
  }

  /** For a place on the board. */
  cellOf({ x, y }: Vector): number {
    return Math.floor(y) * this.ground.board.width + Math.floor(x);
  }
}
