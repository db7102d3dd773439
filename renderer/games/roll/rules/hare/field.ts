import { at } from "../../../../engine/rules/lists";
import { lengthOf } from "../ground";
import type { Body } from "../run";
import { isInPlay, speedOf } from "../toybox/body";
import type { ToyRun } from "../toybox/toy";

/** In cells a second. Some slow and middling runs are always kept, for when every quick one ends in a pit. */
const paces = [
  { below: 1.6, share: 0.2 },
  { below: 4.5, share: 0.25 },
  { below: Infinity, share: 0.55 },
];
const mostPerPlace = 3;
/** In cells for each choice: a place that has been tried for long loses its charm, which leads out of dead ends. */
const boredom = 0.12;
/** While the search is stuck, it adds this share of runs that are new for their place and speed, such as a run-up. */
const scouts = { share: 0.6, speedGrain: 2 };

export interface Try {
  run: ToyRun;
  input: number;
  before?: Try;
  distance: number;
  /** Where its bodies are and what its toys are doing, coarsely. */
  place: string;
}

const leadOf = ({ run }: Try): Body => run.bodies.find(isInPlay) ?? at(run.bodies, 0);

function motionOf(one: Try): string {
  const { x, y } = leadOf(one).velocity;
  return `${one.place} ${Math.round(x / scouts.speedGrain)} ${Math.round(y / scouts.speedGrain)}`;
}

/** Picks the runs that a search goes on with. */
export class Field {
  private readonly visits = new Map<string, number>();
  private readonly scouted = new Set<string>();

  constructor(private readonly breadth: number) {}

  pick(tries: Try[], isStuck: boolean): Try[] {
    const kept = this.bestOf(tries);
    const { visits, scouted } = this;
    for (const place of new Set(kept.map((one) => one.place)))
      visits.set(place, (visits.get(place) ?? 0) + 1);
    for (const one of kept) scouted.add(motionOf(one));
    const most = kept.length + scouts.share * this.breadth;
    for (const one of isStuck ? tries.toSorted((a, b) => a.distance - b.distance) : []) {
      if (kept.length >= most) break;
      if (scouted.has(motionOf(one))) continue;
      scouted.add(motionOf(one));
      kept.push(one);
    }
    return kept;
  }

  /** The nearest, but of many places and speeds. */
  private bestOf(tries: Try[]): Try[] {
    const { breadth, visits } = this;
    const ranked = tries
      .map((one) => ({ one, rank: one.distance + boredom * (visits.get(one.place) ?? 0) }))
      .sort((a, b) => a.rank - b.rank);
    const room = paces.map(({ share }) => Math.ceil(share * breadth));
    const [seen, crowds] = [new Set<string>(), new Map<string, number>()];
    const kept: Try[] = [];
    for (const { one } of ranked) {
      const ball = leadOf(one);
      const pace = paces.findIndex(({ below }) => speedOf(ball) < below);
      const { x, y } = ball.velocity;
      const grain = Math.max(0.8, lengthOf(x, y) / 6);
      const crowd = `${one.place} ${pace}`;
      const likeness = [crowd, ...[ball.x * 2, ball.y * 2, x / grain, y / grain].map(Math.floor)].join();
      const count = crowds.get(crowd) ?? 0;
      if (room[pace] === 0 || seen.has(likeness) || count >= mostPerPlace + breadth / 50) continue;
      room[pace] = at(room, pace) - 1;
      seen.add(likeness);
      crowds.set(crowd, count + 1);
      kept.push(one);
    }
    return kept;
  }
}
