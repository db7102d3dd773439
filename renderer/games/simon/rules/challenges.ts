import { at, range } from "../../../engine/rules/lists";
import { Random } from "../../../engine/rules/random";

// Game IDs and replays depend on this table and on every draw made here.
export type Pad = 0 | 1 | 2 | 3 | 4 | 5;
export const twists = ["backwards", "turning", "swapping", "crossing", "pairs", "six"] as const;
export type Twist = (typeof twists)[number];

export interface Challenge {
  twists: readonly Twist[];
  /** The length of the first round and of the last. */
  from: number;
  to: number;
}

const task = (from: number, to: number, ...own: Twist[]): Challenge => ({ from, to, twists: own });

export const challenges: readonly Challenge[] = [
  task(2, 4, "backwards"),
  task(4, 6, "backwards"),
  task(2, 4, "turning"),
  task(4, 6, "turning"),
  task(3, 5, "crossing"),
  task(5, 8, "crossing"),
  task(2, 4, "swapping"),
  task(4, 7, "swapping"),
  task(2, 4, "pairs"),
  task(3, 6, "pairs"),
  task(2, 5, "six"),
  task(5, 8, "six"),
  task(3, 6, "backwards", "crossing"),
  task(3, 5, "backwards", "turning"),
  task(4, 7, "six", "crossing"),
  task(3, 5, "pairs", "turning"),
  task(4, 6, "six", "swapping"),
  task(3, 5, "backwards", "pairs"),
  task(5, 8, "turning", "crossing"),
  task(3, 6, "six", "pairs"),
  task(4, 7, "backwards", "six"),
  task(4, 7, "backwards", "swapping", "crossing"),
  task(4, 7, "turning", "pairs", "crossing"),
  task(4, 8, "backwards", "swapping", "crossing", "pairs", "six"),
];

/** One light of a playback. */
export interface Step {
  pads: readonly Pad[];
  isCrossed?: boolean;
}

/** The colour in each place. Four are top left, top right, bottom left and bottom right; six add two on the right. */
export type Layout = readonly Pad[];

export const plainLayout = (count: number): Layout => range(count) as Pad[];
export const padCountOf = ({ twists: own }: Challenge): number => (own.includes("six") ? 6 : 4);

/** A twist that marks steps marks one in every three, so even the first round has it. The very first is never crossed. */
export function drawSteps(challenge: Challenge, seed: string, length: number): Step[] {
  const random = new Random(`simon:challenge:${seed}`);
  const pads = plainLayout(padCountOf(challenge));
  return range(Math.ceil(length / 3))
    .flatMap((group) => {
      const [pairAt, crossAt] = group === 0 ? [0, 1] : random.shuffled([0, 1, 2]);
      const order = random.shuffled(pads);
      return range(3).map((index): Step => {
        const isCrossed = challenge.twists.includes("crossing") && index === crossAt;
        const isPair = challenge.twists.includes("pairs") && index === pairAt;
        return { pads: (isPair ? [index, 3] : [index]).map((place) => at(order, place)), isCrossed };
      });
    })
    .slice(0, length);
}

/** What must be pressed for some steps. */
export function answerTo(own: readonly Twist[], steps: readonly Step[]): Step[] {
  const kept = steps.filter(({ isCrossed }) => !isCrossed);
  return own.includes("backwards") ? kept.reverse() : kept;
}

/** How the pads lie after a playback. A swap always moves a pad that is about to be needed. */
export function rearranged(
  own: readonly Twist[],
  layout: Layout,
  due: readonly Step[],
  random: Random,
): Layout {
  if (own.includes("turning")) return [2, 0, 3, 1].map((place) => at(layout, place));
  if (!own.includes("swapping")) return layout;
  const one = at(random.pick(due).pads, 0);
  const other = random.pick(layout.filter((pad) => pad !== one));
  return layout.map((pad) => (pad === one ? other : pad === other ? one : pad));
}
