import type { Art } from "../../../../engine/drawing/easel";
import { at } from "../../../../engine/rules/lists";
import type { Vector } from "../../rules/ground";
import type { Body } from "../../rules/run";
import { isInPlay, speedOf } from "../../rules/toybox/body";
import type { Frame } from "../moving/frame";

/** In cells a second, and in cells. */
const [slowest, spacing] = [2.2, 0.34];
const lifeMs = 650;

/** What a ball strews behind it. */
export class Trail {
  private specks: { place: Vector; number: number; ageMs: number }[] = [];
  private strewn = 0;

  constructor(private readonly arts: readonly Art[]) {}

  advance(body: Body, deltaMs: number): void {
    for (const speck of this.specks) speck.ageMs += deltaMs;
    this.specks = this.specks.filter(({ ageMs }) => ageMs < lifeMs);
    const last = this.specks.at(-1)?.place;
    if (this.arts.length === 0 || !isInPlay(body) || speedOf(body) < slowest) return;
    if (!last || Math.hypot(last.x - body.x, last.y - body.y) > spacing)
      this.specks.push({ place: { x: body.x, y: body.y }, number: this.strewn++, ageMs: 0 });
  }

  draw({ draw, timeMs }: Frame): void {
    if (timeMs === 0) return;
    for (const { place, number, ageMs } of this.specks) {
      const share = ageMs / lifeMs;
      draw(at(this.arts, number % this.arts.length), place, {
        height: 0.5,
        turn: number + share * 2,
        scale: 1 - share ** 2,
        nudge: [Math.cos(number * 2.4) * share * 0.3, Math.sin(number * 2.4) * share * 0.3],
      });
    }
  }
}
