import { signal } from "@preact/signals";
import { at, mapValues } from "../../engine/rules/lists";
import { type CyclesSetup, seatsOfPeople } from "./rules/setup";

/** The gamepad in each seat. It outlasts a match, so that a rematch or a visit to the settings swaps nobody. */
const gamepads = signal<Record<number, number | undefined>>({});

/** Which seat each set of keys and each gamepad steers. */
export class Seating {
  readonly people: number[];

  constructor(
    { seats }: Pick<CyclesSetup, "seats">,
    private readonly isPluggedIn: (gamepad: number) => boolean,
  ) {
    this.people = seatsOfPeople(seats);
  }

  /** Each seat has its own set, but a lone player can use any. */
  ofKeys(keySet: number): number | undefined {
    return this.people.find((seat) => seat === keySet || this.people.length === 1);
  }

  /** A gamepad's first press takes the last free seat, which leaves WASD to whoever has the keyboard. */
  ofGamepad(gamepad: number, mayTakeOne: boolean): number | undefined {
    if (this.people.length === 1) return this.people[0];
    const own = this.seatOf(gamepad);
    if (own !== undefined || !mayTakeOne) return own;
    const seat = this.people.findLast((each) => !this.hasGamepad(each));
    if (seat !== undefined) this.put(gamepad, seat);
    return seat;
  }

  /** Moves a gamepad on to the next person's seat. Any pad there takes its old one. */
  changeSeat(gamepad: number): void {
    const own = this.ofGamepad(gamepad, false);
    if (own === undefined) this.ofGamepad(gamepad, true);
    else this.put(gamepad, at(this.people, (this.people.indexOf(own) + 1) % this.people.length));
  }

  seatOf(gamepad: number): number | undefined {
    return this.people.find((seat) => gamepads.value[seat] === gamepad);
  }

  hasGamepad(seat: number): boolean {
    const gamepad = gamepads.value[seat];
    return this.people.includes(seat) && gamepad !== undefined && this.isPluggedIn(gamepad);
  }

  put(gamepad: number, seat: number): void {
    const displaced = gamepads.value[seat];
    const swapped = mapValues(gamepads.value, (each) => (each === gamepad ? displaced : each));
    gamepads.value = { ...swapped, [seat]: gamepad };
  }
}
