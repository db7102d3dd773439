import { i18n } from "@lingui/core";
import { describeFileProblem } from "../../engine/files";
import { notify } from "../../engine/notices";
import { shortened, tidyName } from "../../engine/plain-text";
import type { OpenedFile } from "../../host/host";
import type { GameOf } from "../../ui/game/contract";
import { describeLevelError } from "./level-problems";
import { type Level, limits } from "./rules/board";
import { LevelError } from "./rules/level-error";
import { readLevel } from "./rules/level-file";
import { challengeOf, type MazeSetup, type Origin } from "./rules/setup";

export function ownSetup(level: Level & { name: string }, origin: Origin): MazeSetup {
  return { ...challengeOf(level), name: level.name, author: level.author, mode: "board", origin };
}

export async function playLevel(
  game: GameOf<MazeSetup>,
  level: Level & { name: string },
  origin: Origin,
): Promise<void> {
  const setup = ownSetup(level, origin);
  await game.start(setup, { kind: origin === "editor" ? "test" : "play" });
  const { par, limit } = setup;
  if (par === null) notify(i18n.t("This level is unsolvable: no moves reach the flag."), "problem");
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
