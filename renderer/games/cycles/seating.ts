import { signal } from "@preact/signals";
import type { CyclesSetup } from "./rules/setup";

/** Seats by gamepad. It outlasts a match, so that a rematch or a visit to the settings swaps nobody. */
const gamepadSeats = signal<Record<number, number>>({});

/** Which seat each set of keys and each gamepad steers. */
export class Seating {
  readonly people: number[];

  constructor({ seats }: CyclesSetup) {
    this.people = [...seats.keys()].filter((seat) => seats[seat] === "person");
  }

  /** A lone player can use any set. */
  ofKeys(keySet: number): number | undefined {
    return this.people[this.people.length === 1 ? 0 : keySet];
  }

  /** A gamepad's first press takes the last free seat, which leaves WASD to whoever has the keyboard. */
  ofGamepad(gamepad: number, mayTakeOne: boolean): number | undefined {
    const own = gamepadSeats.value[gamepad];
    if (own !== undefined && this.people.includes(own)) return own;
    if (!mayTakeOne) return undefined;
    const seat = this.people.findLast((each) => !this.hasGamepad(each)) ?? this.people.at(-1);
    if (seat !== undefined) gamepadSeats.value = { ...gamepadSeats.value, [gamepad]: seat };
    return seat;
  }

  hasGamepad(seat: number): boolean {
    return this.people.includes(seat) && Object.values(gamepadSeats.value).includes(seat);
  }
}
