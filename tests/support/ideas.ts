import { neighbour } from "../../renderer/engine/rules/direction";
import { range } from "../../renderer/engine/rules/lists";
import { after } from "../../renderer/games/maze/rules/puzzle";
import { stoppers } from "../../renderer/games/maze/rules/small-generator";
import { cellsOf } from "../../renderer/levels/board/board";

/** What can be asked about a solution. */
function reading(route, puzzle) {
  const { board, hedgehogCount, start } = puzzle;
  const { width, height, tiles } = board;
  const layouts = [start, ...route.map(after)];
  const hogs = range(hedgehogCount);
  const apples = range(start.cells.length).slice(hedgehogCount);
  const stops = route.flatMap((move, turn) => stoppers(move, puzzle).map((stop) => ({ ...stop, turn })));
  const apart = (a, b) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const pathIn = (move, thing) => [move.from, ...move.frames].map(({ cells }) => puzzle.cellOf(cells[thing]));
  const stays = (thing, turn) => layouts[turn].cells[thing] === layouts[turn + 1].cells[thing];
  const longestRun = (test) =>
    Math.max(
      ...range(route.length)
        .map((turn) => Number(test(turn)))
        .join("")
        .split("0")
        .map(({ length }) => length),
    );
  return {
    route,
    puzzle,
    layouts,
    hogs,
    apples,
    stops,
    apart,
    stays,
    longestRun,
    flags: cellsOf(board, "G"),
    last: layouts.at(-1),
    under: (thing, turn) => tiles[layouts[turn].cells[thing]],
    ahead: (thing, turn) => neighbour(layouts[turn + 1].cells[thing], route[turn].direction, width, height),
    crosses: (thing, pattern, moves = route) =>
      new Set(moves.flatMap((move) => pathIn(move, thing)).filter((cell) => pattern.test(tiles[cell]))).size,
    wraps: (thing) =>
      route.filter((move) =>
        pathIn(move, thing).some((cell, step, path) => step && apart(cell, path[step - 1]) > 1),
      ).length,
    homeAt: hogs.map((hog) => layouts.findIndex((layout) => puzzle.isHome(layout, hog))),
  };
}

const byApple = ({ stops, apples }) => stops.filter(({ by }) => apples.includes(by));
const byTwin = ({ stops, hogs }) => stops.filter(({ by }) => hogs.includes(by));
const turns = ({ route }) => range(route.length);

/** Each says whether a solution shows that idea. */
const ideas = {
  "an apple is a stopper": (r) => byApple(r).length > 0,
  "an apple fills a pit": (r) => r.crosses(0, /X/) > 0,
  "move the apple and stand still": (r) => turns(r).filter((turn) => r.stays(0, turn)).length >= 2,
  "go away from the flag": (r) =>
    [0, 1].every(
      (turn) =>
        r.layouts[turn + 1] &&
        r.hogs.every((hog) =>
          r.flags.every(
            (flag) =>
              r.apart(r.layouts[turn + 1].cells[hog], flag) > r.apart(r.layouts[turn].cells[hog], flag),
          ),
        ),
    ),
  "park the apple first": (r) =>
    byApple(r).some(
      ({ by, turn }) =>
        turn >= 3 && !r.stays(by, turn - 3) && [0, 1, 2].every((back) => r.stays(by, turn - back)),
    ),
  "get the apple off the flag": (r) =>
    r.apples.some((apple) => turns(r).some((turn) => r.under(apple, turn) === "G")),
  "queue behind two apples": (r) =>
    byApple(r).some(({ by, turn }) => r.layouts[turn + 1].cells.includes(r.ahead(by, turn))),
  "come back to the start": (r) => r.layouts.slice(4).some(({ cells }) => cells[0] === r.layouts[0].cells[0]),
  "send the apple round the edge": (r) => r.wraps(0) === 0 && r.apples.some((apple) => r.wraps(apple) > 0),
  "fill two pits": (r) => r.crosses(0, /X/) > 1,
  "use the apple before spending it": (r) =>
    r.apples.length === 1 && byApple(r).length > 1 && r.crosses(0, /X/) > 0,
  "inch along from apple to apple": (r) =>
    byApple(r).length >= 5 && new Set(byApple(r).map(({ by }) => by)).size > 1,
  "one twin stops the other": (r) => byTwin(r).length > 0,
  "arrive together": (r) => r.homeAt[0] === r.homeAt[1],
  "the twin at home is a wall": (r) => byTwin(r).some(({ by, turn }) => r.homeAt[by] <= turn),
  "part the twins": (r) =>
    r.apart(...r.layouts[0].cells) === 1 &&
    r.layouts.some(({ cells }, turn) => turn < Math.min(...r.homeAt) && r.apart(...cells) >= 6),
  "take each other's flag": (r) =>
    r.hogs.every(
      (hog) =>
        r.apart(r.layouts[0].cells[hog], r.last.cells[1 - hog]) + 3 <
        r.apart(r.layouts[0].cells[hog], r.last.cells[hog]),
    ),
  "one twin waits": (r) =>
    r.hogs.some((hog) => r.longestRun((turn) => turn < r.homeAt[hog] && r.stays(hog, turn)) >= 3),
  "turn down the easy flag": (r) =>
    Math.min(...r.homeAt) > 4 &&
    [0, 1, 2, 3].some((way) =>
      r.hogs.some((hog) => r.puzzle.isHome(after(r.puzzle.tip(r.layouts[0], way)), hog)),
    ),
  "one twin goes round the edge": (r) =>
    Math.min(...r.hogs.map(r.wraps)) === 0 && Math.max(...r.hogs.map(r.wraps)) > 0,
  "bring the twins together": (r) => r.apart(...r.layouts[0].cells) >= 8 && byTwin(r).length > 1,
  leapfrog: (r) =>
    byTwin(r)
      .map(({ by }) => by)
      .join("")
      .replace(/(.)\1+/g, "$1").length >= 3,
  "go straight back": (r) =>
    r.route.some(({ direction }, turn) => turn && (direction + 2) % 4 === r.route[turn - 1].direction),
  "an apple fills a pit for a twin": (r) =>
    r.hogs.some((hog) => r.crosses(hog, /X/) > 0) && r.stops.length > 0,
  "mud holds the apple": (r) => byApple(r).some(({ by, turn }) => r.under(by, turn + 1) === "M"),
  "mud parts the twins": (r) =>
    byTwin(r).length > 0 && r.hogs.some((hog) => r.crosses(hog, /M/) > 0) && byApple(r).length > 0,
  "one fetches the key for the other": (r) =>
    r.hogs.some((hog) => r.crosses(hog, /K/) > 0 && r.crosses(hog, /D/) === 0 && r.crosses(1 - hog, /D/) > 0),
  "lean on the gate while it is shut": (r) =>
    r.hogs.some((hog) => r.crosses(hog, /D/) > 0) &&
    r.hogs.some((hog) =>
      turns(r).some(
        (turn) =>
          !r.stays(hog, turn) &&
          r.puzzle.board.tiles[r.ahead(hog, turn)] === "D" &&
          r.layouts[turn + 1].keys === 0,
      ),
    ),
  "the gate opens just in time": (r) =>
    r.route.some(
      (move) =>
        move.from.keys === 0 &&
        r.hogs.some((hog) => r.crosses(hog, /D/, [move]) > 0 && r.crosses(1 - hog, /K/, [move]) > 0),
    ),
  "an apple between the twins": (r) =>
    byApple(r).some(
      ({ hedgehog, by, turn }) => r.layouts[turn + 1].cells[1 - hedgehog] === r.ahead(by, turn),
    ),
  "both cross one filled pit": (r) => r.hogs.every((hog) => r.crosses(hog, /X/) > 0),
  "let the apple through the gate": (r) =>
    r.apples.some((apple) => r.crosses(apple, /D/) > 0) && byApple(r).length > 0,
  "each twin has an apple of its own": (r) =>
    new Set(byApple(r).map(({ by }) => by)).size > 1 &&
    new Set(byApple(r).map(({ hedgehog }) => hedgehog)).size > 1,
  "use everything on the way": (r) =>
    [/M/, /X/, /D/].every((kind) => r.hogs.some((hog) => r.crosses(hog, kind) > 0)) && r.stops.length > 1,
  "go round the edge twice": (r) => r.wraps(0) >= 2,
  "hop from puddle to puddle": (r) => r.crosses(0, /M/) >= 4,
  "skirt the pits": (r) =>
    r.layouts
      .slice(0, -1)
      .filter((layout) => [0, 1, 2, 3].some((way) => r.puzzle.tip(layout, way).end === "pit")).length >= 6,
  "ride three winds in one slide": (r) => r.route.some((move) => r.crosses(0, /[\^>v<]/, [move]) >= 3),
  "take each burrow more than once": (r) =>
    [/1/, /2/].every(
      (pair) =>
        r.route.filter((move) => r.crosses(0, pair, [{ ...move, from: move.frames[0] }]) > 0).length >= 2,
    ),
  "gather three keys": (r) => r.crosses(0, /K/) === 3 && r.crosses(0, /D/) > 0,
};

export const shows = (idea, route, puzzle) => ideas[idea](reading(route, puzzle));

/** The fewest moves in which pressing the four directions round and round wins, with no thought at all. */
export function stirringMoves(puzzle) {
  const stir = (first, turn) => {
    let [layout, moves] = [puzzle.start, 0];
    for (const press of range(80)) {
      const move = puzzle.tip(layout, (first + press * turn) % 4);
      if (move.frames.length > 0) moves++;
      if (move.end === "flag") return moves;
      if (move.end === "pit") break;
      if (move.end !== "endless") layout = after(move);
    }
    return Infinity;
  };
  return Math.min(...range(4).flatMap((first) => [stir(first, 1), stir(first, 3)]));
}
