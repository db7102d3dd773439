import { i18n } from "@lingui/core";
import { describeFileProblem } from "../../engine/system/files";
import { notify } from "../../engine/system/notices";
import { shortened, tidyName } from "../../engine/text/plain-text";
import type { OpenedFile } from "../../host/host";
import { type Level, limits, looseCount } from "../../levels/board/board";
import { LevelError } from "../../levels/files/level-error";
import { readLevel } from "../../levels/files/level-file";
import { describeLevelError } from "../../levels/files/level-problems";
import { startOwn } from "../../levels/start-own";
import type { GameOf } from "../../ui/game/contract";
import { beginRequest } from "../../ui/game/play-route";
import { roll } from "../roll";
import { playCourse } from "../roll/own-course";
import { describeGivingUp } from "./narration";
import { challengeOf, type MazeSetup, type Origin } from "./rules/setup";
import { solverWorker } from "./solver-worker";

export async function ownSetup(level: Level & { name: string }, origin: Origin): Promise<MazeSetup> {
  // With several loose things, solving can take a second or two.
  const solved =
    looseCount(level.board) > 1 ? await solverWorker.run((jobs) => jobs.challengeOf(level)) : undefined;
  return { ...(solved ?? challengeOf(level)), name: level.name, author: level.author, mode: "board", origin };
}

export async function playLevel(
  game: GameOf<MazeSetup>,
  level: Level & { name: string },
  origin: Origin,
): Promise<void> {
  if (level.kind === "roll") return playCourse(roll, level, origin);
  const isStillWanted = beginRequest();
  const setup = await ownSetup(level, origin);
  if (!isStillWanted()) return;
  await startOwn(game, setup, origin);
  const { par, limit } = setup;
  if (setup.gaveUp) notify(describeGivingUp());
  else if (par === null) notify(i18n.t("This level is unsolvable: no moves reach the flag."), "problem");
  else if (par > limit) {
    notify(
      i18n.t(
        "This level is unsolvable within its limit: it needs {par, plural, one {# move} other {# moves}}.",
        { par },
      ),
      "problem",
    );
  }
}

/** Says why if the file is refused. A level with no name of its own takes the file's. */
export function levelInFile(
  file: OpenedFile,
  read: (text: string) => Level,
): (Level & { name: string }) | undefined {
  const refuse = (cause: string): undefined => {
    notify(i18n.t("{file} was not opened: {cause}", { file: file.name, cause }), "problem");
  };
  if ("problem" in file) return refuse(describeFileProblem(file.problem, "level"));
  try {
    const level = read(file.text);
    const stem = shortened(tidyName(file.name.replace(/\.\w+$/, "")), limits.nameLength);
    return { ...level, name: level.name ?? (stem || i18n.t("Untitled")) };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return refuse(describeLevelError(error));
  }
}

export async function openFile(game: GameOf<MazeSetup>, file: OpenedFile): Promise<void> {
  const level = levelInFile(file, readLevel);
  if (level) await playLevel(game, level, "outside");
}
