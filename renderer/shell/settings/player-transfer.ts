import { i18n } from "@lingui/core";
import { faceOf, faceTag } from "../../engine/players/faces";
import { freeName } from "../../engine/players/player-names";
import { addPlayer, allPlayers, currentPlayer } from "../../engine/players/players";
import { settings } from "../../engine/players/settings";
import { daily } from "../../engine/results/daily";
import { trophyCase } from "../../engine/results/trophies";
import type { SaveFormat } from "../../engine/saves/format";
import { readPlayerFile, writePlayerFile } from "../../engine/saves/player-file";
import { readOwn } from "../../engine/saves/save";
import { describeFileProblem, fileNameFor } from "../../engine/system/files";
import { notify } from "../../engine/system/notices";
import { languageChoice } from "../../engine/text/language";
import { host } from "../../host/host";
import { type Game } from "../../ui/game/contract";

export function playerFormats(games: readonly Game[]): SaveFormat<unknown>[] {
  return [
    settings.format,
    daily.format,
    faceTag,
    languageChoice.format,
    trophyCase.format,
    ...games.flatMap((game) => game.formats),
  ];
}

export async function exportPlayer(games: readonly Game[]): Promise<void> {
  const { name } = currentPlayer();
  const text = writePlayerFile(
    currentPlayer(),
    playerFormats(games).map((format) => [
      format,
      format === faceTag ? faceOf(currentPlayer()) : readOwn(format),
    ]),
  );
  try {
    const isSaved = await host.request("saveFile", {
      kind: "player",
      name: fileNameFor(`Tiltcade ${name}`, "json"),
      text,
    });
    if (isSaved) notify(i18n.t("{name} was exported.", { name }));
  } catch {
    notify(i18n.t("The export could not be written there."), "problem");
  }
}

/** An import always makes a new player, so it can never replace anyone's progress. */
export async function importPlayer(games: readonly Game[]): Promise<void> {
  const file = await host.request("chooseFile", { kind: "player" });
  if (!file) return;
  try {
    if ("problem" in file) throw new Error(describeFileProblem(file.problem, "player"));
    const { id, name, saves, incomplete } = readPlayerFile(file.text, playerFormats(games));
    await addPlayer(freeName(name, allPlayers()), saves, { id, name });
    notify(i18n.t("Imported as a new player, {name}.", { name: currentPlayer().name }));
    for (const format of incomplete)
      notify(
        i18n.t("Part of the save “{label}” was damaged and is left out.", { label: format.label() }),
        "warning",
      );
  } catch (error) {
    notify(
      i18n.t("{file} was not imported: {cause}", { file: file.name, cause: (error as Error).message }),
      "problem",
    );
  }
}
