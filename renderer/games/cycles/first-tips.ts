import { stepX, stepY } from "../../engine/rules/direction";
import { at } from "../../engine/rules/lists";
import { fuel, type Rider, type Round, tickMs } from "./rules/round";

export type Tip = "edges" | "fuel" | "boost";

const shownTicks = 4000 / tickMs;
/** Enough to read the tip before the edge comes. */
const cellsBeforeEdge = 10;

function isNearingEdge({ width, height }: Round, { cell, heading }: Rider): boolean {
  const x = (cell % width) + stepX[heading] * cellsBeforeEdge;
  const y = Math.floor(cell / width) + stepY[heading] * cellsBeforeEdge;
  return x < 0 || x >= width || y < 0 || y >= height;
}

/** Explains each of the Arcade's rules once, as it comes up for a person. */
export class FirstTips {
  private readonly told = new Set<Tip>();
  private shown: Tip | undefined;
  private ticksLeft = 0;

  constructor(private readonly people: readonly number[]) {}

  /** Call it at every tick. Returns the tip to show. */
  follow(round: Round): Tip | undefined {
    const riders = this.people.map((seat) => at(round.riders, seat)).filter(({ isOut }) => !isOut);
    const tips: [Tip, boolean][] = [
      ["edges", riders.some((rider) => isNearingEdge(round, rider))],
      ["fuel", riders.some((rider) => rider.fuel !== fuel.start)],
      ["boost", riders.length > 0 && riders.every(({ isBoosting }) => !isBoosting)],
    ];
    const [due] = tips.find(([tip, isDue]) => isDue && !this.told.has(tip)) ?? [];
    // The edge does not wait for another tip to end, once that could be read.
    if (--this.ticksLeft > (due === "edges" ? shownTicks / 2 : 0)) return this.shown;
    if (due) {
      this.told.add(due);
      this.ticksLeft = shownTicks;
    }
    return (this.shown = due);
  }
}
