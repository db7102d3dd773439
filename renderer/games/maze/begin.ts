import { maze } from ".";
import { freshSeed, type GameId } from "../../engine/game-id";
import { mainSlot } from "../../engine/game-saves";
import { at } from "../../engine/lists";
import { notify } from "../../engine/notices";
import { counted } from "../../engine/words";
import type { OpenedFile } from "../../host/host";
import { startGame } from "../../ui/game/start-game";
import { go } from "../../ui/router";
import { campaignLevel, levelIds } from "./campaign";
import type { Level } from "./rules/board";
import { boardSeed, levelFromBoardSeed } from "./rules/board-id";
import { type Difficulty, isDifficulty } from "./rules/generator";
import { LevelError, readLevel } from "./rules/level-file";
import { type MazeSetup, setupOf } from "./rules/setup";
import { mazeSaves, progress } from "./saves";
import { inWorker } from "./thinker";

export function idOf(setup: MazeSetup): GameId {
  return { game: "maze", mode: setup.mode, seed: setup.mode === "board" ? boardSeed(setup) : setup.seed };
}

export async function begin(
  { mode, seed }: GameId,
  slot: string | undefined,
  isStillWanted: () => boolean,
): Promise<void> {
  if (mode === "campaign") beginCampaign(seed, slot);
  else if (mode === "board") mazeSaves.begin(setupOf(levelFromBoardSeed(seed), mode), slot);
  else if (isDifficulty(mode)) {
    const level = await inWorker("generate", seed, mode);
    if (isStillWanted()) mazeSaves.begin(setupOf(level, mode, seed), slot);
  } else throw new Error(`Hedgehog Maze has no mode “${mode}”.`);
}

export function firstUnsolved(): string {
  return levelIds.find((id) => !progress.value[id]) ?? at(levelIds, 0);
}

export function beginCampaign(levelId: string, slot?: string): void {
  mazeSaves.begin(setupOf(campaignLevel(levelId), "campaign", levelId), slot);
}

export function playEndless(difficulty: Difficulty): Promise<void> {
  return startGame(maze, { game: maze.id, mode: difficulty, seed: freshSeed() });
}

/** The screen that a level was started from. For a player's own level, the seed names it. */
export function menuFor({ mode, seed }: MazeSetup): string {
  return mode === "board" && seed ? `/maze/${seed}` : "/maze";
}

/** Opening the level that is already under way carries on with it. */
export function playLevel(level: Level, origin: "editor" | "mine" | "" = ""): void {
  const setup = setupOf(level, "board", origin);
  const current = mazeSaves.slots.value[mainSlot];
  const summary = (of: MazeSetup): string => [of.name, of.seed, boardSeed(of)].join();
  if (!current || current.over || summary(current.setup) !== summary(setup)) mazeSaves.begin(setup);
  go("/maze/play");
  if (setup.par === null) notify("This level is unsolvable: no moves reach the flag.", "problem");
  else if (setup.par > setup.limit)
    notify(`This level is unsolvable within its limit: it needs ${counted(setup.par, "move")}.`, "problem");
}

export function openFile(file: OpenedFile): void {
  const refuse = (cause: string): void => notify(`${file.name} was not opened: ${cause}`, "problem");
  if ("problem" in file) return refuse(file.problem);
  try {
    const level = readLevel(file.text);
    playLevel({ ...level, name: level.name ?? file.name.replace(/\.\w+$/, "") });
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    refuse(error.message);
  }
}
