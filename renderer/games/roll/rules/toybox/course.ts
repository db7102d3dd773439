import { at } from "../../../../engine/rules/lists";
import { cellsOf, tile } from "../../../../levels/board/board";
import type { Ground, Vector } from "../ground";
import { toys } from "../toys/list";
import { Heights } from "./heights";
import { Region } from "./region";
import { hedgeLoops, pitLoops, squareLoops, surfaceLoops } from "./regions";
import { surfacesOf } from "./tiles";
import type { Piece } from "./toy";
import { Ways } from "./ways";

/** All of a course under rules 2 that stays the same during a run. */
export class Course {
  readonly walls: Region;
  readonly pits: Region;
  readonly mud: Region;
  readonly heights: Heights;
  readonly starts: number[];
  readonly pieces: Piece[];
  readonly ticking: Piece[];
  /** By cell: the tile that the ground is made of. */
  readonly surfaces: string[];
  readonly ways: Ways;
  private readonly piecesByCell: Piece[][];

  constructor(readonly ground: Ground) {
    const { board } = ground;
    this.walls = new Region(ground, [...hedgeLoops(ground), ...squareLoops(ground, tile.rock)]);
    this.pits = new Region(ground, pitLoops(ground));
    this.mud = new Region(ground, surfaceLoops(ground, tile.mud));
    this.heights = new Heights(ground);
    this.starts = cellsOf(board, tile.start);
    this.surfaces = surfacesOf(ground);
    this.pieces = toys.flatMap((toy) => toy.piecesOn(ground));
    this.ticking = this.pieces.filter((piece) => "tick" in piece);
    this.piecesByCell = this.surfaces.map(() => []);
    for (const piece of this.pieces) for (const cell of piece.cells) this.piecesByCell[cell]?.push(piece);
    this.ways = new Ways(ground, (cell) => at(this.piecesByCell, cell).some((piece) => "bears" in piece));
  }

  /** For a place on the board. */
  cellOf({ x, y }: Vector): number {
    return Math.floor(y) * this.ground.board.width + Math.floor(x);
  }

  piecesAt(place: Vector): readonly Piece[] {
    return this.piecesByCell[this.cellOf(place)] ?? [];
  }
}
