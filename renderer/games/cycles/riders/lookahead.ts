import type { Direction } from "../../../engine/rules/direction";
import type { Field } from "./field";

const lost = -100_000;

/** Plain minimax on territory. Returns a value for each option, from the deepest search that finished. */
export function lookAhead(
  field: Field,
  me: number,
  rival: number,
  options: Direction[],
  maxDepth: number,
  isTimeUp: () => boolean,
): number[] {
  const { walls } = field;
  let isCut = false;

  const myTurn = (mine: number, theirs: number, depth: number, floor: number, ceiling: number): number => {
    if (depth === 0) return field.territory(mine, theirs);
    isCut ||= isTimeUp();
    let best = field.exits(theirs) === 0 && field.exits(mine) === 0 ? 0 : lost - depth;
    for (let direction = 0; direction < 4 && best < ceiling && !isCut; direction++) {
      const target = field.step(mine, direction);
      if (field.isFree(target))
        best = Math.max(best, theirTurn(target, theirs, depth, Math.max(floor, best), ceiling));
    }
    return best;
  };

  const theirTurn = (mine: number, theirs: number, depth: number, floor: number, ceiling: number): number => {
    let worst = depth - lost;
    for (let direction = 0; direction < 4 && worst > floor; direction++) {
      const target = field.step(theirs, direction);
      if (target === mine) worst = Math.min(worst, 0);
      if (target === mine || !field.isFree(target)) continue;
      walls[mine] = walls[target] = 1;
      worst = Math.min(worst, myTurn(mine, target, depth - 1, floor, Math.min(ceiling, worst)));
      walls[mine] = walls[target] = 0;
    }
    return worst;
  };

  let values: number[] = [];
  for (let depth = 1; depth <= maxDepth; depth++) {
    const deeper = options.map((direction) =>
      theirTurn(field.step(me, direction), rival, depth, -Infinity, Infinity),
    );
    if (isCut) break;
    values = deeper;
  }
  return values.length > 0 ? values : options.map((direction) => field.room(field.step(me, direction)));
}
