import { outcomeOf, type Round } from "../rules/round";
import type { Order } from "../rules/tick";
import type { RiderJobs } from "./jobs";

export type PlayOn = (round: Round) => Promise<ReturnType<RiderJobs["playOn"]> | undefined>;

/** The rest of a round with no person in it, played ahead of what is shown. Watching and skipping then give the same ending. */
export class SkippedRound {
  private readonly waiting: Order[][] = [];
  private isWanted = true;
  private hasFailed = false;

  constructor(from: Round, playOn: PlayOn) {
    void this.playAhead(from, playOn);
  }

  /** Undefined while the next tick is still being worked out. */
  nextOrders(): Order[] | undefined {
    return this.waiting.shift() ?? (this.hasFailed ? [] : undefined);
  }

  abandon(): void {
    this.isWanted = false;
  }

  private async playAhead(from: Round, playOn: PlayOn): Promise<void> {
    for (let round = from; this.isWanted && outcomeOf(round) === undefined;) {
      const played = await playOn(round);
      if (!played) return void (this.hasFailed = true);
      this.waiting.push(...played.orders);
      ({ round } = played);
    }
  }
}
