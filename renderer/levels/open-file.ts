import { i18n } from "@lingui/core";
import { describeFileProblem } from "../engine/system/files";
import { notify } from "../engine/system/notices";
import { shortened, tidyName } from "../engine/text/plain-text";
import type { OpenedFile } from "../host/host";
import type { Game } from "../ui/game/contract";
import { type Level, limits, type NamedLevel } from "./board/board";
import { LevelError } from "./files/level-error";
import { readLevel } from "./files/level-file";
import { formatOf } from "./files/level-format";
import { describeLevelError } from "./files/level-problems";
import { loadLevelKinds } from "./level-kind";

/** Says why if the file is refused. A level with no name of its own takes the file's. */
export function levelInFile(file: OpenedFile, read: (text: string) => Level): NamedLevel | undefined {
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

/** Plays a level file in whichever game it is for. */
export async function openLevelFile(games: readonly Game[], file: OpenedFile): Promise<void> {
  const kinds = await loadLevelKinds(games);
  const level = levelInFile(file, (text) => readLevel(text, kinds));
  if (level) await formatOf(kinds, level).play(level, "outside");
}
