import { i18n } from "@lingui/core";
import { batch } from "@preact/signals";
import * as v from "valibot";
import type { Host } from "../../host/host";
import { freshSeed } from "../ids/game-id";
import { at } from "../rules/lists";
import { type Newcomer, type SaveFormat, type SaveReader, shortText } from "../saves/format";
import type { PlayerSaves } from "../saves/player-file";
import { putSavesInUse, Save, savesInUse } from "../saves/save";
import type { SaveFile } from "../saves/save-file";
import { type OwnerSaves, SaveStore } from "../saves/store";
import { notify } from "../system/notices";
import { languageChoice } from "../text/language";
import { type Face, faceSchema, faceTag, freeFace } from "./faces";
import { checkedName, freeName, numberedName } from "./player-names";

const playerId = v.pipe(v.string(), v.regex(/^p[a-z0-9]{1,20}$/));
const playerSchema = v.object({ id: playerId, name: shortText, face: v.optional(faceSchema) });
export type Player = v.InferOutput<typeof playerSchema>;

export const playerLimit = 12;

const rosterSchema = v.object({
  current: playerId,
  all: v.pipe(v.array(playerSchema), v.minLength(1)),
  /** Deleted players whose files may still be there. */
  deleted: v.optional(v.array(playerId)),
});

export const roster = new Save<v.InferOutput<typeof rosterSchema>>("device", {
  name: "players",
  label: () => i18n.t("List of players"),
  schema: rosterSchema,
  empty: { current: "p1", all: [] },
});

/** The name again, among the player's own files, from which a lost list is rebuilt. */
export const nameTag: SaveFormat<string> = {
  name: "name",
  label: () => i18n.t("Name"),
  schema: shortText,
  empty: "",
};

export function allPlayers(): Player[] {
  const { all } = roster.value;
  return all.length > 0 ? all : [{ id: "p1", name: numberedName(1) }];
}

export function currentPlayer(): Player {
  return playerOrFirst(savesInUse().player.owner);
}

function playerOrFirst(id: string): Player {
  return allPlayers().find((player) => player.id === id) ?? at(allPlayers(), 0);
}

/** Reads one player's saves only, so that start-up does not grow with the household. `speak` comes before anything needs words. */
export async function loadSaves(host: Host, speak?: (choice: string) => Promise<void>): Promise<void> {
  const store = new SaveStore(host);
  const device = await store.open("device");
  const listed = device.peek(roster.format);
  const likeliest = await store.open(listed.current);
  await speak?.(likeliest.isNew ? "system" : likeliest.peek(languageChoice.format));
  const list = device.file(roster.format);
  if (!list.wasFound) await recoverPlayers(store, list);
  const { current, all } = list.value;
  const { id, name } = all.find((player) => player.id === current) ?? all[0] ?? { id: current };
  putSavesInUse({ store, device, player: await openPlayer(store, id, name) });
  for (const gone of list.value.deleted ?? [])
    if (!allPlayers().some((player) => player.id === gone)) void removeFiles(gone);
}

/** Adds whoever has files but is missing from the list. */
async function recoverPlayers(store: SaveStore, list: SaveFile<typeof roster.value>): Promise<void> {
  const { current, all: listed, deleted = [] } = list.value;
  const all = [...listed];
  for (const id of (await store.owners()).filter((owner) => v.is(playerId, owner)).sort()) {
    if (deleted.includes(id) || listed.some((player) => player.id === id)) continue;
    const saves = await store.open(id);
    all.push({
      id,
      name: freeName(saves.file(nameTag).value || numberedName(1), all),
      face: saves.peek(faceTag) ?? undefined,
    });
  }
  if (all.length > 0) list.patch({ current: (all.find(({ id }) => id === current) ?? at(all, 0)).id, all });
}

async function openPlayer(store: SaveStore, id: string, name: string | undefined): Promise<OwnerSaves> {
  const saves = await store.open(id);
  if (saves.isNew && saves.file(nameTag).value === "") saves.file(languageChoice.format).set("system");
  if (name !== undefined && saves.file(nameTag).value !== name) saves.file(nameTag).set(name);
  return saves;
}

export async function switchPlayer(id: string): Promise<void> {
  if (id === savesInUse().player.owner) return;
  const player = await openPlayer(savesInUse().store, id, playerOrFirst(id).name);
  batch(() => {
    putSavesInUse({ ...savesInUse(), player });
    roster.patch({ current: id, all: allPlayers() });
  });
}

/** Adds a player and switches to them. Rejects with a message, having changed nothing, if their saves do not fit. */
export async function addPlayer(
  text: string,
  saves: PlayerSaves = [],
  former: Newcomer["former"] = { name: text },
): Promise<void> {
  const { store } = savesInUse();
  // Before the checks, so that no other addition can come between them and the listing.
  const own = await store.open(`p${freshSeed()}`);
  if (allPlayers().length >= playerLimit) {
    throw new Error(
      i18n.t("There is room for {count, plural, one {# player} other {# players}}.", { count: playerLimit }),
    );
  }
  const player = { id: own.owner, name: checkedName(text, allPlayers()) };
  own.file(nameTag).set(player.name);
  if (saves.length === 0) own.file(languageChoice.format).set(languageChoice.value);
  for (const [format, data] of saves)
    own.file(format).set(format.onImport?.(data, { ...player, former }) ?? data);
  const face = own.file(faceTag).value ?? freeFace(allPlayers());
  own.file(faceTag).set(face);
  roster.patch({ all: [...allPlayers(), { ...player, face }] });
  if (saves.length > 0 && !(await store.flush())) {
    await removePlayer(player.id);
    throw new Error(i18n.t("There is no room to save it: the disk may be full or read-only."));
  }
  await switchPlayer(player.id);
}

/** Renames whoever is playing. Throws a message for the player if the name will not do. */
export function renamePlayer(text: string): void {
  const { id } = currentPlayer();
  const name = checkedName(
    text,
    allPlayers().filter((player) => player.id !== id),
  );
  savesInUse().player.file(nameTag).set(name);
  changeListing({ name });
}

function changeListing(changes: Partial<Player>): void {
  const { id } = currentPlayer();
  roster.patch({
    all: allPlayers().map((player) => (player.id === id ? { ...player, ...changes } : player)),
  });
}

export function chooseFace(face: Face): void {
  savesInUse().player.file(faceTag).set(face);
  changeListing({ face });
}

export interface Member {
  player: Player;
  read: SaveReader;
}

/** Everyone on this device, with a look at their saves. Only screens and endings that compare players call it. */
export function household(): Promise<Member[]> {
  const { store } = savesInUse();
  return Promise.all(
    allPlayers().map(async (player): Promise<Member> => {
      const saves = await store.open(player.id);
      return { player, read: (format) => saves.peek(format) };
    }),
  );
}

/** The list changes before any file goes, so a kill leaves the player whole or gone. */
export async function removePlayer(id: string): Promise<void> {
  const others = (): Player[] => allPlayers().filter((player) => player.id !== id);
  if (id === currentPlayer().id) await switchPlayer(at(others(), 0).id);
  const { store } = savesInUse();
  store.close(id);
  roster.patch({ all: others(), deleted: [...(roster.value.deleted ?? []), id] });
  // If this fails the disk may be full, and deleting the files is what makes room.
  await store.flush();
  if (!(await removeFiles(id))) notify(i18n.t("That player's files could not be deleted."), "warning");
}

/** Resolves to whether they are gone. If not, the next start tries again. */
async function removeFiles(id: string): Promise<boolean> {
  const isGone = await savesInUse().store.remove(id);
  if (isGone) roster.patch({ deleted: roster.value.deleted?.filter((other) => other !== id) });
  return isGone;
}
