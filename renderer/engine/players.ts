import * as v from "valibot";
import { host } from "../host/host";
import { freshSeed } from "./game-id";
import { at } from "./lists";
import { notify } from "./notices";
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
  lockers.player.value = await Locker.open(currentPlayer().id);
}

export const playerLimit = 12;
const nameLimit = 24;

export function currentPlayer(): Player {
  const { all, current } = players.value;
  return all.find(({ id }) => id === current) ?? at(all, 0);
}

export async function switchPlayer(id: string): Promise<void> {
  if (id === lockers.player.value.owner) return;
  lockers.player.value = await Locker.open(id);
  players.patch({ current: id });
}

/** Throws a message for the player if the name will not do. */
function checkedName(text: string, ownId?: string): string {
  const name = text.normalize().replace(/\s+/g, " ").trim();
  if (name === "" || Array.from(name).length > nameLimit)
    throw new Error(`A name has 1 to ${nameLimit} characters.`);
  if (isNameTaken(name, ownId)) throw new Error(`There is already a player called ${name}.`);
  return name;
}

function isNameTaken(name: string, ownId?: string): boolean {
  return players.value.all.some(
    (other) => other.id !== ownId && other.name.toLowerCase() === name.toLowerCase(),
  );
}

/** "Ann", or "Ann 2" if there is an Ann already. */
export function freeName(wanted: string): string {
  const stem = Array.from(wanted.trim() || "Player")
    .slice(0, nameLimit - 3)
    .join("");
  let name = wanted.trim() && Array.from(wanted).length <= nameLimit ? wanted.trim() : stem;
  for (let number = 2; isNameTaken(name); number++) name = `${stem} ${number}`;
  return name;
}

/** Adds a player with saves of their own, and switches to them. */
export async function addPlayer(text: string): Promise<void> {
  if (players.value.all.length >= playerLimit) throw new Error(`There is room for ${playerLimit} players.`);
  const player = { id: `p${freshSeed()}`, name: checkedName(text) };
  players.patch({ all: [...players.value.all, player] });
  await switchPlayer(player.id);
}

export function renamePlayer(id: string, text: string): void {
  const name = checkedName(text, id);
  players.patch({ all: players.value.all.map((player) => (player.id === id ? { id, name } : player)) });
}

export async function removePlayer(id: string): Promise<void> {
  const all = players.value.all.filter((player) => player.id !== id);
  if (id === players.value.current) await switchPlayer(at(all, 0).id);
  players.patch({ all });
  await host
    .request("removeSaves", { owner: id })
    .catch(() => notify("That player's files could not be deleted.", "warning"));
}
