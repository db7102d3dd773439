import { afterEach, beforeEach, vi } from "vitest";
import { allPlayers, household, loadSaves, renamePlayer } from "../../renderer/engine/players/players";
import { announcements } from "../../renderer/engine/results/announcements";
import { overtakings } from "../../renderer/engine/results/standings";
import { savesInUse } from "../../renderer/engine/saves/save";
import { notices } from "../../renderer/engine/system/notices";
import { code } from "../../renderer/games/code";
import { campaignLevel } from "../../renderer/games/maze/campaign";
import { crackCode } from "./endings";
import { memoryHost } from "./saves";

export const [ann, today] = ["p1", "2027-02-03"];
export const { board } = campaignLevel("1-01");
export const gift = { id: "gift", name: "Gift", board };
export const items = new Map();

/** Each test begins with Ann alone, on empty storage. */
export function startWithAnn() {
  beforeEach(async () => {
    items.clear();
    [announcements.value, notices.value] = [[], []];
    await loadSaves(memoryHost(items));
    renamePlayer("Ann");
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
}

export const settle = () => new Promise(setImmediate);
export const passed = () => announcements.value.flatMap(({ overtaken }) => overtaken?.name ?? []);
export const seenIn = async (look) =>
  Object.fromEntries((await household()).map(({ player, read }) => [player.name, look(read)]));
export const news = () => seenIn((read) => read(overtakings.format));
export const holders = async () =>
  (await code.holdersOf("classic", allPlayers())).map(({ player }) => player.name);

export async function restart(meanwhile = () => {}) {
  await settle();
  await savesInUse().store.flush();
  meanwhile();
  await loadSaves(memoryHost(items));
}

export async function crackIn(guesses, how = {}) {
  crackCode("classic", guesses, how);
  await settle();
}
