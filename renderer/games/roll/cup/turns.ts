import { i18n } from "@lingui/core";
import { freshSeed } from "../../../engine/ids/game-id";
import { animalNames, type Face, faceOf } from "../../../engine/players/faces";
import { allPlayers, currentPlayer, type Player } from "../../../engine/players/players";
import { at } from "../../../engine/rules/lists";
import type { GameOf } from "../../../ui/game/contract";
import { courseSetup } from "../courses";
import type { RollSetup, Turn } from "../rules/game";
import { type CupRun, drawCourses, people, rounds, type Seat, withRun } from "./rules";
import { cupOf, cups, playerIn } from "./saves";

export const faceIn = (seat: Seat): Face => {
  const player = playerIn(seat);
  return player ? faceOf(player) : seat.face;
};

/** A guest is known by their animal. */
export const nameIn = (seat: Seat): string => playerIn(seat)?.name ?? at(animalNames(), seat.face.animal);

export const describeRound = (round: number): string =>
  i18n.t("The Cup: course {number} of {rounds}", { number: round + 1, rounds });

const seatFor = (player: Player): Seat => ({ player: player.id, face: faceOf(player), hasRails: false });

/** Every player, and then a guest for each animal that no player has. */
export function seatsOnOffer(): Seat[] {
  const players = allPlayers().map(seatFor);
  const guests = animalNames()
    .map((_, animal): Seat => ({ face: { animal, colour: animal % 8 }, hasRails: false }))
    .filter(
      (guest) =>
        isPicked(guest, cups.value.seats) || players.every(({ face }) => face.animal !== guest.face.animal),
    );
  return [...players, ...guests];
}

const isSame = (a: Seat, b: Seat): boolean =>
  a.player === b.player && (a.player !== undefined || a.face.animal === b.face.animal);

export const isPicked = (seat: Seat, seats = pickedSeats()): boolean =>
  seats.some((other) => isSame(other, seat));

/** Those of the last cup, or at first whoever is playing. */
export function pickedSeats(): Seat[] {
  const seats = cups.value.seats.filter((seat) => seat.player === undefined || playerIn(seat));
  return seats.length > 0 ? seats.slice(0, people.most) : [seatFor(currentPlayer())];
}

export function togglePicked(seat: Seat): void {
  const seats = pickedSeats();
  if (isPicked(seat)) cups.patch({ seats: seats.filter((other) => !isSame(other, seat)) });
  else if (seats.length < people.most) cups.patch({ seats: [...seats, seat] });
}

export function toggleRails(seat: Seat): void {
  cups.patch({
    seats: pickedSeats().map((each) => (isSame(each, seat) ? { ...each, hasRails: !each.hasRails } : each)),
  });
}

export function beginCup(): void {
  const [id, seats] = [freshSeed(), pickedSeats()];
  cups.set({ seats, current: { id, seats, courses: drawCourses(id).map(courseSetup), runs: [], round: 0 } });
}

export function noteRun(turn: Turn | undefined, run: Pick<CupRun, "time" | "moves">): void {
  const cup = cupOf(turn);
  if (cup && turn) cups.patch({ current: withRun(cup, turn, run) });
}

/** A run that was left half way would otherwise stay among the games under way. */
async function dropHalfRuns(game: GameOf<RollSetup>): Promise<void> {
  for (const { id, place, isOver } of game.attempts())
    if (place.startsWith("cup/") && !isOver) await game.giveUp(id);
}

export function skipTurn(game: GameOf<RollSetup>, turn: Turn): Promise<void> {
  noteRun(turn, { moves: [] });
  return dropHalfRuns(game);
}

export function endCup(game: GameOf<RollSetup>): Promise<void> {
  cups.patch({ current: null });
  return dropHalfRuns(game);
}
