import { i18n } from "@lingui/core";
import hareRuns from "../../../assets/tour/hare-runs.json";
import { faceOf } from "../../engine/players/faces";
import { allPlayers, currentPlayer, type Player } from "../../engine/players/players";
import type { RecordedTicks } from "../../engine/rules/tick-recorder";
import type { GameOf, Household } from "../../ui/game/contract";
import { Ghost } from "./ghost";
import { testDrive } from "./pilot-worker";
import type { RollSetup } from "./rules/game";
import { medalFor } from "./rules/medals";
import { options } from "./saves";
import { ghostArt } from "./view/moving/ghosts";

/** A run to race. One with no player is the Hare's. */
export interface Rival {
  player?: Player;
  time: number;
  moves: readonly RecordedTicks[];
  hasRails?: boolean;
}

const storedRuns: Record<string, RecordedTicks | undefined> = hareRuns;

export const storedHareRun = (setup: RollSetup): RecordedTicks | undefined =>
  setup.mode === "course" ? storedRuns[setup.courseId] : undefined;

/** The next to beat: whoever is just ahead in the household, or else oneself. After gold, the Hare comes too. */
export async function rivalsOn(
  game: GameOf<RollSetup> & Household<RollSetup, RecordedTicks>,
  setup: RollSetup,
): Promise<Rival[]> {
  const { ghost } = options.value;
  if (ghost === "none") return [];
  const holders = await game.holdersOf(
    game.recordKeyOf(setup),
    ghost === "mine" ? [currentPlayer()] : allPlayers(),
  );
  const own = holders.find(({ player }) => player.id === currentPlayer().id);
  const next = holders.findLast(({ score }) => score < (own?.score ?? Infinity)) ?? own;
  const rivals: Rival[] = next
    ? [{ player: next.player, time: next.score, moves: next.recording.moves }]
    : [];
  const { rulesVersion, pilotTime } = setup;
  if (!own || rulesVersion === 1 || pilotTime === null || medalFor(own.score, setup) !== "gold")
    return rivals;
  const inputs = storedHareRun(setup) ?? (await testDrive(setup))?.drive?.inputs;
  return inputs ? [...rivals, { time: pilotTime, moves: [inputs] }] : rivals;
}

export function nameOf({ player }: Rival): string {
  if (!player) return i18n.t("The Hare");
  return player.id === currentPlayer().id ? i18n.t("My best") : player.name;
}

export function ghostOf(rival: Rival, setup: RollSetup): Ghost {
  return new Ghost(
    { ...setup, hasRails: rival.hasRails },
    rival.moves,
    ghostArt(rival.player && faceOf(rival.player), nameOf(rival)),
  );
}
