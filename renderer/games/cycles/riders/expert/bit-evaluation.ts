import type { Board } from "./board";
import type { Evaluation } from "./evaluation";
import { type Judge, worth, worthApart } from "./judge";

const swapped = (word: number): number => (word << 16) | (word >>> 16);

/** Counts the bits of each half of a word, into that half. */
function bitCounts(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  const bytes = (nibbles + (nibbles >>> 4)) & 0x0f0f0f0f;
  return (bytes + (bytes >>> 8)) & 0x00ff00ff;
}

/**
 * Judges a compact board by who reaches each cell first, flooding a column at a time for both riders at once:
 * the first rider's cells are the low half of each of `Board.freeWords`, and the second's the high half.
 * It skips chambers until the riders are apart, since the depth that this buys sees more than they do.
 */
export class BitEvaluation implements Judge {
  readonly seesChambers = false;
  private readonly reached: Int32Array;
  private areApart = false;

  constructor(
    private readonly board: Board,
    private readonly chambers: Evaluation,
  ) {
    this.reached = new Int32Array(board.freeWords.length);
  }

  judge(me: number, rival: number): number {
    this.flood(me, rival);
    const lead = this.leadInGround();
    return this.areApart ? worthApart(this.leadApart(me, rival)) : lead;
  }

  leadIfApart(me: number, rival: number): number | undefined {
    this.flood(me, rival);
    this.leadInGround();
    return this.areApart ? this.leadApart(me, rival) : undefined;
  }

  private leadApart(me: number, rival: number): number {
    return this.chambers.mostFillable(me) - this.chambers.mostFillable(rival);
  }

  /** Every step changes colour, so each pass fills one colour from the other. */
  private flood(me: number, rival: number): void {
    const { reached } = this;
    const { freeWords, wordOf, bitsOf, colours, width } = this.board;
    reached.fill(0);
    reached[wordOf[me]!] = bitsOf[me]! & 0xffff;
    reached[wordOf[rival]!]! |= bitsOf[rival]! & ~0xffff;
    // A rival on the other colour takes a step first, and for that loses the cells that both then reach at once.
    const lostTies = colours[me] === colours[rival] ? 0 : -1;

    for (let colour = 1 - colours[rival]!, passes = 0; ; colour ^= 1, passes++) {
      const to = colour * width;
      const from = width - to;
      let gain = 0;
      let left = 0;
      let beside = reached[from + 1]!;
      for (let x = 1, shift = colour; x < width - 1; x++, shift ^= 1) {
        const right = reached[from + x + 1]!;
        const before = reached[to + x]!;
        const near = left | right | (beside << shift) | (beside >>> (shift ^ 1));
        const fresh = near & freeWords[to + x]! & ~(before | swapped(before));
        reached[to + x] = before | (fresh & ~((fresh << 16) & lostTies));
        gain |= fresh;
        left = beside;
        beside = right;
      }
      if (gain === 0 && passes > 0) break;
    }
    reached[wordOf[me]!]! &= freeWords[wordOf[me]!]!;
    reached[wordOf[rival]!]! &= freeWords[wordOf[rival]!]!;
  }

  /** After a flood. Also finds whether the riders are apart. */
  private leadInGround(): number {
    const { reached } = this;
    const { freeWords, width } = this.board;
    let contact = 0;
    let cells = 0;
    let sides = 0;
    for (let colour = 0; colour < 2; colour++) {
      for (let x = 1, shift = colour; x < width - 1; x++, shift ^= 1) {
        const word = reached[colour * width + x]!;
        const other = (1 - colour) * width + x;
        const beside = reached[other]!;
        contact |=
          word &
          swapped(
            word | reached[other - 1]! | reached[other + 1]! | (beside << shift) | (beside >>> (shift ^ 1)),
          );

        const own = word & ~swapped(word);
        const left = own & freeWords[other - 1]!;
        const right = own & freeWords[other + 1]!;
        const above = own & (freeWords[other]! << shift);
        const below = own & (freeWords[other]! >>> (shift ^ 1));
        cells += bitCounts(own);
        sides += bitCounts(left) + bitCounts(right) + bitCounts(above) + bitCounts(below);
      }
    }
    this.areApart = contact === 0;
    return ((cells & 0xffff) - (cells >> 16)) * worth.cell + ((sides & 0xffff) - (sides >> 16)) * worth.side;
  }
}
