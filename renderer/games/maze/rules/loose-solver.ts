import { type Direction, directions } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import type { Layout, LooseThings } from "./loose-things";
import type { Solution } from "./solver";

/** The search gives up after finding this many positions. */
export const positionLimit = 100_000;

interface Visit {
  layout: Layout;
  depth: number;
  routes: bigint;
  from?: Visit;
  by: Direction;
}

/** Twins are interchangeable, and so are apples, so swapping them counts as the same position. */
function nameOf({ cells, keys }: Layout, hedgehogCount: number): string {
  const marked = cells.map((cell, thing) => (thing < hedgehogCount ? cell : cell + 4096));
  for (let end = 1; end < marked.length; end++) {
    for (let index = end; index > 0 && at(marked, index) < at(marked, index - 1); index--)
      [marked[index], marked[index - 1]] = [at(marked, index - 1), at(marked, index)];
  }
  return String.fromCharCode(keys, ...marked);
}

/** Breadth-first search for several loose things. Undefined if there is no solution within `mostMoves`. */
export function solveLoose(
  things: LooseThings,
  hedgehogCount: number,
  from: Layout,
  mostMoves: number,
): Solution | "gave-up" | undefined {
  const visits = new Map<string, Visit>([
    [nameOf(from, hedgehogCount), { layout: from, depth: 0, routes: 1n, by: 0 }],
  ]);
  let win: Visit | undefined;
  for (const visit of visits.values()) {
    if (visit.depth >= (win?.depth ?? mostMoves)) break;
    if (visits.size > positionLimit && !win) return "gave-up";
    for (const by of directions) {
      const layout = { cells: [...visit.layout.cells], keys: visit.layout.keys };
      const end = things.slide(layout, by);
      if (end === "pit" || end === "endless" || (win && end !== "flag")) continue;
      const name = nameOf(layout, hedgehogCount);
      const known = end === "flag" ? win : visits.get(name);
      if (known) {
        if (known.depth === visit.depth + 1) known.routes += visit.routes;
        continue;
      }
      const reached = { layout, depth: visit.depth + 1, routes: visit.routes, from: visit, by };
      if (end === "flag") win = reached;
      else visits.set(name, reached);
    }
  }
  if (!win) return undefined;
  const moves: Direction[] = [];
  for (let visit = win; visit.from; visit = visit.from) moves.push(visit.by);
  return { moves: moves.reverse(), count: win.routes };
}
