import { at } from "../../../../engine/rules/lists";
import { still } from "../ball";
import type { Ground, Vector } from "../ground";
import { limited } from "../tilt-input";
import { allRound, isWall, surfacesOf, toyTile } from "./tiles";

/** In cells from its foot. A wider hill has a flat top. */
const tallest = 5;
const diagonal = 1.4;

/** The height of the ground, and how much it rises in a cell across and down. */
export interface Lie extends Vector {
  height: number;
}

const flat: Lie = { x: 0, y: 0, height: 0 };

/** The cubic B-spline's four weights at a share of the way between two cells, and how they change. */
function weightsAt(t: number): { weights: number[]; changes: number[] } {
  const s = 1 - t;
  return {
    weights: [
      (s * s * s) / 6,
      (3 * t * t * t - 6 * t * t + 4) / 6,
      (3 * s * s * s - 6 * s * s + 4) / 6,
      (t * t * t) / 6,
    ],
    changes: [(-s * s) / 2, (3 * t * t - 4 * t) / 2, (4 * s - 3 * s * s) / 2, (t * t) / 2],
  };
}

/** Hills and hollows. Each rises or sinks with the distance from its foot, so one along a wall is a bank. */
export class Heights {
  /** Undefined in a wall, which has no say in the ground beside it. */
  private readonly ofCell: (number | undefined)[];
  private readonly isNearSlope: boolean[];

  constructor(private readonly ground: Ground) {
    const signs = surfacesOf(ground).map((surface) => {
      if (isWall(surface)) return undefined;
      return surface === toyTile.hill ? 1 : surface === toyTile.hollow ? -1 : 0;
    });
    const distances = signs.map((sign): number => (sign ? tallest : 0));
    this.isNearSlope = signs.map(() => false);
    const slopes = [...signs.keys()].filter((cell) => signs[cell]);
    for (let round = 0; round < tallest; round++) {
      for (const cell of slopes) {
        const { x, y } = ground.centreOf(cell);
        for (const way of allRound) {
          const other = ground.cellAt(x + way[0], y + way[1]);
          if (signs[other] === undefined) continue;
          const beyond = signs[other] === signs[cell] ? at(distances, other) : 0;
          distances[cell] = Math.min(at(distances, cell), beyond + (way[0] && way[1] ? diagonal : 1));
        }
      }
    }
    this.ofCell = signs.map((sign, cell) => sign && sign * at(distances, cell));
    for (const cell of slopes) {
      const { x, y } = ground.centreOf(cell);
      for (let near = 0; near < 25; near++)
        this.isNearSlope[ground.cellAt(x + (near % 5) - 2, y + Math.floor(near / 5) - 2)] = true;
    }
  }

  lieAt({ x, y }: Vector): Lie {
    if (!this.isNearSlope[this.ground.cellAt(x, y)]) return flat;
    const [column, row] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
    const [across, down] = [weightsAt(x - 0.5 - column), weightsAt(y - 0.5 - row)];
    const sum = { x: 0, y: 0, height: 0 };
    const total = { x: 0, y: 0, weight: 0 };
    for (let j = 0; j < 4; j++) {
      const rowWeight = at(down.weights, j);
      const rowChange = at(down.changes, j);
      for (let i = 0; i < 4; i++) {
        const height = this.ofCell[this.ground.cellAt(column + i - 1, row + j - 1)];
        if (height === undefined) continue;
        const columnWeight = at(across.weights, i);
        const weight = columnWeight * rowWeight;
        const changeX = at(across.changes, i) * rowWeight;
        const changeY = columnWeight * rowChange;
        sum.height += height * weight;
        sum.x += height * changeX;
        sum.y += height * changeY;
        total.weight += weight;
        total.x += changeX;
        total.y += changeY;
      }
    }
    if (total.weight === 0) return flat;
    const height = sum.height / total.weight;
    return {
      height,
      x: (sum.x - height * total.x) / total.weight,
      y: (sum.y - height * total.y) / total.weight,
    };
  }

  /** Downhill, and at most 1 long. */
  slopeAt(place: Vector): Vector {
    const lie = this.lieAt(place);
    return lie === flat ? still : limited({ x: -lie.x, y: -lie.y }, 1);
  }
}
