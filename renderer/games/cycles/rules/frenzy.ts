import { Random } from "../../../engine/rules/random";
import { cellsAround, free, obstacle } from "./arena";
import { clearJetwall, type Draft, type Gift, giftKinds, hasCycleOn, type Round } from "./round";

export const frenzy = {
  giftEveryTicks: 225,
  firstGiftTick: 75,
  ghostTicks: 150,
  wipeRadius: 6,
  closingFromTick: 1000,
  /** The walls have met by this tick, whatever the arena's size. */
  closedByTick: 2400,
};

type Moment = Pick<Round, "isFrenzy" | "height" | "tick">;

/** How many rings have closed inside the boundary, some ticks from now. */
export function ringsClosed({ isFrenzy, height, tick }: Moment, ahead = 0): number {
  const { closingFromTick, closedByTick } = frenzy;
  const share = (tick + ahead - closingFromTick) / (closedByTick - closingFromTick);
  return isFrenzy && share >= 0 ? Math.min(height / 2, 1 + Math.floor((share * height) / 2)) : 0;
}

/** The boundary is ring 0. */
export function ringOf({ width, height }: Round, cell: number): number {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return Math.min(x, y, width - 1 - x, height - 1 - y);
}

/** Clears jetwalls, but not from under a cycle. */
export function wipe(round: Draft, centre: number, radius: number): void {
  for (const cell of cellsAround(round, centre, radius))
    if (!hasCycleOn(round, cell)) clearJetwall(round, cell);
}

/** Gifts come in mirrored fours, so that no seat has an advantage. */
function drawGifts(round: Round): Gift[] {
  const { width, height, seed, tick } = round;
  const random = new Random(`gifts:${seed}:${tick}`);
  const margin = Math.min(ringsClosed(round, frenzy.giftEveryTicks) + 3, height / 2 - 2);
  const [kind, x, y] = [
    random.pick(giftKinds),
    random.between(margin, width / 2 - 2),
    random.between(margin, height / 2 - 2),
  ];
  return [x, width - 1 - x]
    .flatMap((column) => [y, height - 1 - y].map((row) => ({ kind, cell: row * width + column })))
    .filter(({ cell }) => round.walls[cell] === free);
}

function takeGifts(round: Draft): void {
  round.riders.forEach((rider, seat) => {
    // A gift is taken from one cell away, since hitting its cell exactly is too hard for casual players.
    const near = cellsAround(round, rider.cell, 1);
    for (const { kind, cell } of rider.isOut ? [] : round.gifts.filter((gift) => near.includes(gift.cell))) {
      if (kind === "shield") rider.hasShield = true;
      else if (kind === "ghost") rider.ghostTicks = frenzy.ghostTicks;
      else wipe(round, cell, frenzy.wipeRadius);
      round.events.push({ kind, seat, cell });
    }
  });
  round.gifts = round.gifts.filter(
    (gift) => !round.events.some(({ kind, cell }) => kind === gift.kind && cell === gift.cell),
  );
}

/** A ring closes round a cycle that is on it, which then has its next cell in which to turn inwards. */
function closeIn(round: Draft): void {
  const closed = ringsClosed(round);
  if (closed === ringsClosed(round, -1)) return;
  for (let cell = 0; cell < round.walls.length; cell++) {
    if (ringOf(round, cell) > closed || round.walls[cell] === obstacle) continue;
    clearJetwall(round, cell);
    round.ownWalls()[cell] = obstacle;
  }
  round.gifts = round.gifts.filter(({ cell }) => ringOf(round, cell) > closed);
}

export function runFrenzy(round: Draft): void {
  takeGifts(round);
  closeIn(round);
  if (round.tick % frenzy.giftEveryTicks === frenzy.firstGiftTick)
    round.gifts = [...round.gifts.slice(-4), ...drawGifts(round)];
}
