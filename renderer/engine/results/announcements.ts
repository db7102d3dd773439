import { signal } from "@preact/signals";
import { allPlayers, household, type Player } from "../players/players";
import type { SaveReader } from "../saves/format";
import { savesInUse } from "../saves/save";
import type { OwnerSaves } from "../saves/store";
import { isSameContest, type Overtaking, overtakings, type Standing } from "./standings";
import type { TrophyFacts } from "./trophies";

/** What an ending has brought a player beyond its result. */
export type Announcement = { owner: string } & ({ trophy: TrophyFacts } | { overtaken: Player });

/** Those of the game on screen. */
export const announcements = signal<readonly Announcement[]>([]);

export function announce(announcement: Announcement): void {
  announcements.value = [...announcements.peek(), announcement];
}

const newsKept = 20;

/**
 * Call before a result is recorded. The returned function is for afterwards, and tells whoever has been passed.
 * One result may pass a player in two contests, so it skips those in `told`, and adds the rest.
 */
export function watchStanding(
  saves: OwnerSaves,
  standingFor: (read: SaveReader) => Standing | undefined,
  news: Omit<Overtaking, "by">,
): (told: Set<string>) => Promise<void> {
  const own = (): Standing | undefined => standingFor(saves.read);
  const before = own()?.merit ?? -Infinity;
  return async (told) => {
    const [now, { store }] = [own(), savesInUse()];
    if (!now || now.merit <= before || allPlayers().length < 2) return;
    const isReplaced = (old: Overtaking): boolean => isSameContest(old, news) && old.by === saves.owner;
    const passed = (await household()).filter(({ player, read }) => {
      const theirs = standingFor(read)?.merit ?? Infinity;
      return before <= theirs && theirs < now.merit && player.id !== saves.owner && !told.has(player.id);
    });
    for (const { player } of passed) told.add(player.id);
    for (const { player } of passed) {
      announce({ owner: saves.owner, overtaken: player });
      // What is wrong with their file is not for whoever is playing to hear.
      const file = (await store.open(player.id)).file(overtakings.format, () => {});
      file.set(
        [...file.value.filter((old) => !isReplaced(old)), { ...news, by: saves.owner }].slice(-newsKept),
      );
    }
  };
}
