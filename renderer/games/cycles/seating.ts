import { signal } from "@preact/signals";
import type { CyclesSetup } from "./rules/setup";

/** Which seat each set of keys and each gamepad steers. */
export class Seating {
  readonly people: number[];
  /** Seats by gamepad. */
  readonly gamepads = signal<Record<number, number>>({});

  constructor({ seats }: CyclesSetup) {
    this.people = [...seats.keys()].filter((seat) => seats[seat] === "person");
  }

  /** A lone player can use any set. */
  ofKeys(keySet: number): number | undefined {
    return this.people[this.people.length === 1 ? 0 : keySet];
  }

  /** A gamepad's first press takes the last free seat, which leaves WASD to whoever has the keyboard. */
  ofGamepad(gamepad: number): number | undefined {
    const taken = this.gamepads.peek();
    const seat =
      taken[gamepad] ??
      this.people.findLast((each) => !Object.values(taken).includes(each)) ??
      this.people.at(-1);
    if (seat !== undefined && taken[gamepad] === undefined)
      this.gamepads.value = { ...taken, [gamepad]: seat };
    return seat;
  }
}
