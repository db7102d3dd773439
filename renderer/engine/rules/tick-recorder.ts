import * as v from "valibot";

/**
 * The move of a game with ticks: a run of them, with the inputs that came meanwhile. An input is a whole number
 * below the game's `inputKinds`. Each is written as the ticks since the last input times `inputKinds`, plus the input.
 */
export const recordedTicksSchema = v.object({
  ticks: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000_000)),
  inputs: v.pipe(v.string(), v.regex(/^[\w-]*$/)),
});

export type RecordedTicks = v.InferOutput<typeof recordedTicksSchema>;

/** Numbers are written in base 32, lowest digit first. The first 32 characters end a number; the others mean that more follows. */
const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const base = 32;

export class TickRecorder {
  private recorded: RecordedTicks = { ticks: 0, inputs: "" };
  private lastInputTick = 0;

  constructor(private readonly inputKinds: number) {}

  /** Adds one tick. */
  record(inputs: readonly number[]): void {
    const { recorded } = this;
    for (const input of inputs) {
      let rest = (recorded.ticks - this.lastInputTick) * this.inputKinds + input;
      for (; rest >= base; rest = Math.floor(rest / base))
        recorded.inputs += digits.charAt(base + (rest % base));
      recorded.inputs += digits.charAt(rest);
      this.lastInputTick = recorded.ticks;
    }
    recorded.ticks++;
  }

  /** The ticks recorded since the last call, or undefined if there are none. */
  take(): RecordedTicks | undefined {
    const { recorded } = this;
    this.recorded = { ticks: 0, inputs: "" };
    this.lastInputTick = 0;
    return recorded.ticks > 0 ? recorded : undefined;
  }
}

/** The inputs of each tick in turn. */
export function* inputsByTick({ ticks, inputs }: RecordedTicks, inputKinds: number): Generator<number[]> {
  let [tick, number, weight] = [0, 0, 1];
  let due: number[] = [];
  for (const character of inputs) {
    const digit = digits.indexOf(character);
    number += (digit % base) * weight;
    weight *= base;
    if (digit >= base) continue;
    for (let gap = Math.floor(number / inputKinds); gap > 0 && tick < ticks; gap--, tick++) {
      yield due;
      due = [];
    }
    due.push(number % inputKinds);
    [number, weight] = [0, 1];
  }
  for (; tick < ticks; tick++) {
    yield due;
    due = [];
  }
}
