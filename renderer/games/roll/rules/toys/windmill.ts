import { at } from "../../../../engine/rules/lists";
import { cellsOf, tile } from "../../../../levels/board/board";
import { blame } from "../../../../levels/board/faults";
import { type Ground, lengthOf, type Vector } from "../ground";
import { deflect } from "../toybox/body";
import { contactAt } from "../toybox/region";
import { toyTile } from "../toybox/tiles";
import { cellsAround, type Piece, type Toy } from "../toybox/toy";
import { stepsPerSecond } from "../tuning";

/** From the post to each tip, and half the bar's thickness. */
export const bar = { length: 2, radius: 0.16 };
export const stepsPerTurn = 4 * stepsPerSecond;
const radiansPerSecond = 1.5707963267948966;
/** One step's turn, written out because `Math.cos` may differ between engines. */
const oneStep = { cosine: 0.9999143275740071, sine: 0.01308959557134444 };

const headings: Vector[] = [{ x: 1, y: 0 }];
while (headings.length < stepsPerTurn) {
  const { x, y } = at(headings, headings.length - 1);
  headings.push({ x: x * oneStep.cosine - y * oneStep.sine, y: x * oneStep.sine + y * oneStep.cosine });
}

/** 1 is clockwise. Like the squares of a chessboard, so that a maker can choose by moving it one cell. */
export function spinOf(ground: Ground, cell: number): number {
  const { x, y } = ground.centreOf(cell);
  return (x + y) % 2 === 1 ? 1 : -1;
}

function windmillOn(ground: Ground, cell: number): Piece {
  const [centre, spin] = [ground.centreOf(cell), spinOf(ground, cell)];
  return {
    cells: cellsAround(ground, cell, 2),
    contactWith(body, { steps }) {
      const { x, y } = ground.between(centre, body);
      const heading = at(headings, steps % stepsPerTurn);
      const most = bar.length - bar.radius;
      const along = Math.max(-most, Math.min(most, x * heading.x + y * heading.y * spin));
      return contactAt(x - heading.x * along, y - heading.y * spin * along, bar.radius + body.radius);
    },
    // The ball bounces as seen from the moving bar.
    push(body, { normal }, run) {
      const { x, y } = ground.between(centre, body);
      const speed = (x * normal.y - y * normal.x) * spin * radiansPerSecond;
      const add = (sign: number): Vector => ({
        x: body.velocity.x + sign * speed * normal.x,
        y: body.velocity.y + sign * speed * normal.y,
      });
      const eventCount = run.events.length;
      body.velocity = add(-1);
      deflect(body, normal, run);
      body.velocity = add(1);
      if (run.events.length > eventCount)
        run.events.push({ kind: "toy", cell, body: run.bodies.indexOf(body) });
    },
    sweeps(body) {
      const { x, y } = ground.between(centre, body);
      return lengthOf(x, y) < bar.length + body.radius;
    },
  };
}

const inTheWay: string[] = [
  tile.hedge,
  tile.rock,
  tile.gate,
  tile.start,
  toyTile.timedGate,
  toyTile.bumper,
  toyTile.windmill,
];

/** The bar sweeps the five cells by five round its post, but for their corners. */
function isCramped(ground: Ground, cell: number): boolean {
  const centre = ground.centreOf(cell);
  return cellsAround(ground, cell, 2).some((other) => {
    const { x, y } = ground.between(centre, ground.centreOf(other));
    return other !== cell && Math.abs(x * y) < 4 && inTheWay.includes(ground.board.tiles.charAt(other));
  });
}

/** A bar that turns by the run's clock and pushes what it meets. */
export const windmill: Toy = {
  faultOf: (ground) =>
    blame(
      "cramped-windmill",
      cellsOf(ground.board, toyTile.windmill).find((cell) => isCramped(ground, cell)),
    ),
  piecesOn: (ground) => cellsOf(ground.board, toyTile.windmill).map((cell) => windmillOn(ground, cell)),
  hintsOn: ({ board }) => [{ on: cellsOf(board, toyTile.windmill), toll: () => 6 }],
};
