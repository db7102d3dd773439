import * as v from "valibot";
import { shortText } from "./saves/format";
import { Locker, lockers, Save } from "./saves/store";

const playerId = v.pipe(v.string(), v.regex(/^p[a-z0-9]{1,20}$/));
const playerSchema = v.object({ id: playerId, name: shortText });
export type Player = v.InferOutput<typeof playerSchema>;

export const players = new Save("device", {
  name: "players",
  label: "list of players",
  version: 1,
  schema: v.object({ current: playerId, all: v.pipe(v.array(playerSchema), v.minLength(1)) }),
  empty: { current: "p1", all: [{ id: "p1", name: "Player 1" }] },
});

/** Reads the current player's saves only, so that start-up does not grow with the household. */
export async function loadSaves(): Promise<void> {
  lockers.device.value = await Locker.open("device");
  lockers.player.value = await Locker.open(players.value.current);
}
