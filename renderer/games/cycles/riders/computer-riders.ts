import { paceOf, type Round, stepsNextTick, tickMs } from "../rules/round";
import { type CyclesSetup, isComputer } from "../rules/setup";
import type { Order } from "../rules/tick";
import type { Question } from "./jobs";
import { isPutOff, ordersFor, type Plan, safePlan } from "./plan";

/** The share of a cell's time that the computer riders may think for, between them. */
const thinkingShare = 1 / 3;

/** Asks for each computer rider's next plan as it enters a cell, and never waits for the answer. */
export class ComputerRiders {
  private readonly plans = new Map<number, { plan?: Plan }>();
  private readonly thinking = new Set<number>();

  constructor(
    private readonly seats: CyclesSetup["seats"],
    private readonly ask: (question: Question) => Promise<Plan | undefined>,
  ) {}

  /** Forgets what was planned, for a new round. */
  reset(): void {
    this.plans.clear();
  }

  /** Call before each tick, for its orders. */
  ordersBefore(round: Round): Order[] {
    return round.riders.flatMap((rider, seat) => {
      if (this.seats[seat] === "person" || !stepsNextTick(round, rider)) return [];
      const plan = this.plans.get(seat)?.plan ?? safePlan(round, seat);
      if (!isPutOff(round, seat, plan)) this.plans.delete(seat);
      return ordersFor(round, seat, plan);
    });
  }

  /** Call after each tick, and before the start with the time that is left until then. */
  think(round: Round, spareMs = 0): void {
    const computers = this.seats.filter(isComputer).length;
    round.riders.forEach((rider, seat) => {
      const level = this.seats[seat];
      // A rider still busy with an old question is not asked again, so that lateness cannot pile up.
      if (!isComputer(level) || rider.isOut || this.plans.has(seat) || this.thinking.has(seat)) return;
      const slot: { plan?: Plan } = {};
      const cellMs = ((round.ticksPerCell - rider.progress) / paceOf(rider)) * tickMs;
      const thinkMs = ((cellMs + spareMs) * thinkingShare) / computers;
      this.plans.set(seat, slot);
      this.thinking.add(seat);
      void this.ask({ round, seat, level, thinkMs })
        .then((plan) => (slot.plan = plan))
        .finally(() => this.thinking.delete(seat));
    });
  }
}
