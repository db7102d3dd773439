import { at } from "../../../../engine/rules/lists";
import type { Ground, Vector } from "../ground";
import { toys } from "../toys/list";
import { Landscape } from "./landscape";
import type { Piece, ToyCourse } from "./toy";
import { Ways } from "./ways";

/** All of a course under rules 2 that stays the same during a run. */
export class Course extends Landscape implements ToyCourse {
  readonly pieces: Piece[];
  readonly ticking: Piece[];
  readonly ways: Ways;
  private readonly piecesByCell: Piece[][];

  constructor(ground: Ground) {
    super(ground);
    this.pieces = toys.flatMap((toy) => toy.piecesOn(ground));
    this.ticking = this.pieces.filter((piece) => "tick" in piece);
    this.piecesByCell = this.surfaces.map(() => []);
    for (const piece of this.pieces) for (const cell of piece.cells) this.piecesByCell[cell]?.push(piece);
    this.ways = new Ways(ground, (cell) => at(this.piecesByCell, cell).some((piece) => "bears" in piece));
  }

  piecesAt(place: Vector): readonly Piece[] {
    return this.piecesByCell[this.cellOf(place)] ?? [];
  }
}
