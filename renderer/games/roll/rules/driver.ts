import { type Ball, dragAt, still, windAt } from "./ball";
import { lengthOf, type Vector } from "./ground";
import { limited } from "./tilt-input";
import { pullPerDegree } from "./tuning";
import type { WayField } from "./way-field";

/** How someone drives, in cells, seconds and degrees. */
export interface Style {
  cruise: number;
  /** The speed into a right-angled bend. */
  cornering: number;
  braking: number;
  /** The share of those speeds that is kept beside a pit. */
  nerve: number;
  /** Degrees of tilt for each cell a second that the velocity is off. */
  gain: number;
  steepest: number;
}

/** A straight line to the furthest point of the way that is in clear sight. */
interface Sight {
  aim: number;
  way: Vector;
  length: number;
  isRisky: boolean;
}

const sightNodes = { open: 10, risky: 4 };

/** Turns a ball's place and velocity into the tilt that takes it along a field. It remembers nothing of the run. */
export class Driver {
  private readonly sights = new Map<number, Sight>();

  constructor(
    private readonly field: WayField,
    private readonly style: Style,
  ) {}

  tiltFor(ball: Ball): Vector {
    const { field, style } = this;
    const node = field.nearest(ball);
    if (node === undefined) return still;
    const { ground } = field;
    const [sight, toNode] = [this.sightFrom(node), ground.between(ball, field.placeOf(node))];
    const way = { x: toNode.x + sight.way.x, y: toNode.y + sight.way.y };
    const scale = this.speedAt(node) / (lengthOf(way.x, way.y) || 1);
    const [drag, wind] = [dragAt(ground, ball), windAt(ground, ball)];
    const degrees = (axis: keyof Vector): number =>
      (way[axis] * scale - ball.velocity[axis]) * style.gain +
      (ball.velocity[axis] * drag - wind[axis]) / pullPerDegree;
    return limited({ x: degrees("x"), y: degrees("y") }, style.steepest);
  }

  /** As fast as still allows braking for the bends ahead. */
  private speedAt(node: number, bendsAhead = 3): number {
    const { field, style } = this;
    const { aim, way, length, isRisky } = this.sightFrom(node);
    const share = isRisky ? style.nerve : 1;
    if (bendsAhead === 0) return style.cruise * share;
    const exit = field.through(aim);
    const next = this.sightFrom(exit);
    let arrival = style.cornering * share * (field.destination.cell === field.ground.flag ? 2 : 1);
    if (next.length > 0 && length > 0) {
      const cosine = (way.x * next.way.x + way.y * next.way.y) / (length * next.length);
      const turning =
        (style.cornering * (next.isRisky ? style.nerve : 1)) / Math.sqrt(Math.max(1e-4, 1 - cosine));
      arrival = Math.min(turning, this.speedAt(exit, bendsAhead - 1));
    }
    return Math.min(
      style.cruise * share,
      Math.sqrt(arrival * arrival + 2 * style.braking * Math.max(0, length - 1)),
    );
  }

  private sightFrom(node: number): Sight {
    const known = this.sights.get(node);
    if (known) return known;
    const { field } = this;
    const from = field.placeOf(node);
    let sight: Sight = { aim: node, way: still, length: 0, isRisky: field.isNearHole(from) };
    let worstToll = field.tollAt(from);
    for (let count = 0; count < (sight.isRisky ? sightNodes.risky : sightNodes.open); count++) {
      const aim = field.after(sight.aim);
      if (aim === undefined) break;
      const place = field.placeOf(aim);
      const stride = field.ground.between(field.placeOf(sight.aim), place);
      const way = { x: sight.way.x + stride.x, y: sight.way.y + stride.y };
      worstToll = Math.max(worstToll, field.tollAt(place));
      if (count > 0 && !this.isClear(from, way, worstToll)) break;
      sight = { aim, way, length: lengthOf(way.x, way.y), isRisky: sight.isRisky || field.isNearHole(place) };
      if (field.through(aim) !== aim) break;
    }
    this.sights.set(node, sight);
    return sight;
  }

  /** A short cut may cross nothing worse than the way that it replaces. */
  private isClear(from: Vector, way: Vector, worstToll: number): boolean {
    const samples = Math.ceil(lengthOf(way.x, way.y) * 5);
    for (let sample = 1; sample < samples; sample++) {
      const place = { x: from.x + (way.x * sample) / samples, y: from.y + (way.y * sample) / samples };
      if (this.field.tollAt(place) > worstToll + 0.01) return false;
    }
    return true;
  }
}
