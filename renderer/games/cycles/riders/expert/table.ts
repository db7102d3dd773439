const slots = 1 << 18;
const [atLeast, atMost] = [1, 2];

/** What earlier searches found, kept from turn to turn. A new entry always replaces the old one in its slot. */
export class Table {
  private readonly checks = new Int32Array(slots);
  private readonly values = new Int32Array(slots);
  /** The depth times 16, plus the kind of bound times 4, plus the best move. */
  private readonly notes = new Uint16Array(slots);

  slotOf(hash: number): number {
    return hash & (slots - 1);
  }

  /** The value stored for a position, if it is deep enough and settles the window. */
  valueOf(slot: number, check: number, depth: number, floor: number, ceiling: number): number | undefined {
    const notes = this.notes[slot]!;
    if (this.checks[slot] !== check || notes >> 4 < depth) return undefined;
    const value = this.values[slot]!;
    const bound = (notes >> 2) & 3;
    const settles = bound === (atLeast | atMost) || (bound === atLeast ? value >= ceiling : value <= floor);
    return settles ? value : undefined;
  }

  /** The best move found in a position, or `guess` if it has not been searched. */
  moveOf(slot: number, check: number, guess: number): number {
    const notes = this.notes[slot]!;
    return this.checks[slot] === check && notes >> 4 > 0 ? notes & 3 : guess;
  }

  store(
    slot: number,
    check: number,
    depth: number,
    floor: number,
    ceiling: number,
    value: number,
    move: number,
  ): void {
    const bound = (value > floor ? atLeast : 0) | (value < ceiling ? atMost : 0);
    this.checks[slot] = check;
    this.values[slot] = value;
    this.notes[slot] = (depth << 4) | (bound << 2) | move;
  }
}
