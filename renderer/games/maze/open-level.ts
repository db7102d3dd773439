import { i18n } from "@lingui/core";
import { describeFileProblem } from "../../engine/files";
import { notify } from "../../engine/notices";
import type { OpenedFile } from "../../host/host";
import type { GameOf } from "../../ui/game/contract";
import { describeLevelError } from "./level-problems";
import type { Level } from "./rules/board";
import { LevelError } from "./rules/level-error";
import { readLevel } from "./rules/level-file";
import { challengeOf, type MazeSetup, type Origin } from "./rules/setup";

export function ownSetup(level: Level & { name: string }, origin: Origin): MazeSetup {
  return { ...challengeOf(level), name: level.name, mode: "board", origin };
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

export async function openFile(game: GameOf<MazeSetup>, file: OpenedFile): Promise<void> {
  const refuse = (cause: string): void =>
    notify(i18n.t("{file} was not opened: {cause}", { file: file.name, cause }), "problem");
  if ("problem" in file) return refuse(describeFileProblem(file.problem, "level"));
  try {
    const level = readLevel(file.text);
    await playLevel(game, { ...level, name: level.name ?? file.name.replace(/\.\w+$/, "") }, "outside");
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    refuse(describeLevelError(error));
  }
}
