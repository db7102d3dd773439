import { allPlayers, currentPlayer, type Member, type Player } from "../../engine/players/players";
import { mapValues } from "../../engine/rules/lists";
import { type CyclesSetup, modeText, readSetup, type Seated } from "./rules/setup";
import { career, options } from "./saves";
import type { Look } from "./view/looks";

const seatNumbers = [0, 1, 2, 3] as const;

/** The ID chosen for each seat. The first is the current player's, unless they or it have been given another. */
function chosenIds(): Record<string, string> {
  const [{ seated }, { id }] = [options.value, currentPlayer()];
  return { 0: Object.values(seated).includes(id) ? "" : id, ...seated };
}

/** Undefined for a guest. A player has one seat. */
export function playerAt(seat: number): Player | undefined {
  const [ids, { seats }] = [chosenIds(), options.value.together];
  return allPlayers().find(
    ({ id }) => seatNumbers.find((each) => seats[each] === "person" && ids[each] === id) === seat,
  );
}

/** Takes the player out of any other seat. A guest's ID is "". */
export function seatPlayer(seat: number, id: string): void {
  options.patch({
    seated: { ...mapValues(chosenIds(), (other) => (other === id ? "" : other)), [seat]: id },
  });
}

export function lookOf({ read }: Member): Look {
  const { hull, trail } = read(career.format);
  return { hull, trail };
}

/** The match that the lobby describes, if it has two riders. */
export function togetherSetup(members: Member[], seed: string): CyclesSetup | undefined {
  const setup = readSetup(modeText(options.value.together), seed);
  const players = seatNumbers.flatMap((seat): Seated[] => {
    const member = members.find(({ player }) => player.id === playerAt(seat)?.id);
    return member ? [{ seat, id: member.player.id, name: member.player.name, look: lookOf(member) }] : [];
  });
  return setup && { ...setup, players };
}
