import type { Round } from "../rules/round";
import { isComputer, type Level, type Rival, type SeatKind } from "../rules/setup";
import type { Order } from "../rules/tick";
import { decide } from "./decide";
import { type Plan, safePlan } from "./plan";
import { rideOn } from "./ride-on";
import { skillOf } from "./rivals";

export interface Question {
  round: Round;
  seat: number;
  level: Level | Rival;
  thinkMs: number;
}

/** With no person left to beat, the riders think briefly, so that the rest of a round can be skipped in a moment. */
const leftAlone = { thinkMs: 1, ticks: 60 };

function plan({ round, seat, level, thinkMs }: Question): Plan {
  const deadline = performance.now() + thinkMs;
  return decide(round, seat, skillOf(level), () => performance.now() > deadline);
}

/** The orders of the next ticks, and the round after them. */
function playOn(from: Round, seats: readonly SeatKind[]): { orders: Order[][]; round: Round } {
  const played = { orders: [] as Order[][], round: from };
  const planFor = (round: Round, seat: number): Plan => {
    const level = seats[seat];
    return isComputer(level)
      ? plan({ round, seat, level, thinkMs: leftAlone.thinkMs })
      : safePlan(round, seat);
  };
  for (const { orders, round } of rideOn(from, planFor)) {
    played.round = round;
    if (played.orders.push(orders) === leftAlone.ticks) break;
  }
  return played;
}

export const riderJobs = { plan, playOn };
export type RiderJobs = typeof riderJobs;
