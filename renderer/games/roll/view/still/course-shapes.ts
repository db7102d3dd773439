import type { Point } from "../../../../engine/drawing/paint";
import { tile } from "../../../../levels/board/board";
import type { Layout } from "../../rules/game";
import { Ground, lengthOf, type Vector } from "../../rules/ground";
import { hedgeLoops, holeLoops, squareLoops, surfaceLoops } from "../../rules/toybox/regions";
import { toyTile } from "../../rules/toybox/tiles";
import { reach } from "../../rules/tuning";
import type { CourseView } from "../course-view";
import { contoursOf, sampled } from "./contours";
import type { Loops } from "./loops";
import { railPoints } from "./rails";

/** How far the box's rim reaches, which is past the edge of any window. */
const rimReach = 200;

/** The outlines of a course as it is seen. They come from its rules, so what is drawn is what the ball meets. */
export class CourseShapes {
  readonly ground: Ground;
  readonly hedges: Loops;
  readonly rocks: Loops;
  readonly holes: Loops;
  readonly mud: Loops;
  readonly ice: Loops;
  readonly rails: readonly Point[];
  /** The box that the course lies in. */
  readonly rim: Loops;

  constructor(
    { rulesVersion, board, hasRails }: Layout,
    readonly view: CourseView,
  ) {
    const ground = (this.ground = new Ground(board));
    const seen = (loops: readonly Vector[][]): Loops =>
      loops.map((loop) => loop.map((point) => view.placeOf(point)));
    const isSmooth = rulesVersion > 1;
    this.hedges = seen(isSmooth ? hedgeLoops(ground) : squareLoops(ground, tile.hedge));
    this.rocks = seen(squareLoops(ground, tile.rock));
    this.holes = isSmooth ? seen(holeLoops(ground)) : this.trenches();
    this.mud = seen(isSmooth ? surfaceLoops(ground, tile.mud) : squareLoops(ground, tile.mud));
    this.ice = seen(surfaceLoops(ground, toyTile.ice));
    this.rails = hasRails ? railPoints(ground, view) : [];
    const frame = (out: number): Point[] => [
      [-out, -out],
      [view.columns + out, -out],
      [view.columns + out, view.rows + out],
      [-out, view.rows + out],
    ];
    this.rim = [frame(rimReach), frame(0).reverse()];
  }

  /** Under rules 1 a pit is round, and pits side by side are a trench. */
  private trenches(): Loops {
    const { ground, view } = this;
    if (!ground.board.tiles.includes(tile.pit)) return [];
    const nearness = sampled(view.columns, view.rows, 6, (...place) => {
      const { x, y } = view.onBoard(place);
      const way = ground.toHole(x, y);
      return way ? -lengthOf(way.x, way.y) : -1;
    });
    return contoursOf(nearness, -reach.pit - 0.03);
  }
}
