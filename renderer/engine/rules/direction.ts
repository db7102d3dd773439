/** Clockwise from up, so that a quarter turn is an addition. */
export type Direction = 0 | 1 | 2 | 3;
export const [up, right, down, left] = [0, 1, 2, 3] as const;
export const directions: readonly Direction[] = [up, right, down, left];
export const directionNames = ["up", "right", "down", "left"] as const;
export const stepX = [0, 1, 0, -1] as const;
export const stepY = [-1, 0, 1, 0] as const;

export function turned(direction: Direction, quarters: number): Direction {
  return ((direction + quarters) & 3) as Direction;
}

export function directionNamed(name: string): Direction | undefined {
  return directions.find((direction) => directionNames[direction] === name);
}

/** The direction of the stronger axis, with y growing downwards. */
export function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? right : left;
  return y > 0 ? down : up;
}

/** The next cell on a grid whose edges wrap. */
export function neighbour(cell: number, direction: Direction, width: number, height: number): number {
  if (direction === up) return cell < width ? cell + width * (height - 1) : cell - width;
  if (direction === down) return cell >= width * (height - 1) ? cell - width * (height - 1) : cell + width;
  if (direction === left) return cell % width === 0 ? cell + width - 1 : cell - 1;
  return cell % width === width - 1 ? cell - width + 1 : cell + 1;
}
