import { daily } from "../../engine/results/daily";
import { notify } from "../../engine/notices";
import { addPlayer, currentPlayer, freeName } from "../../engine/players";
import type { SaveFormat } from "../../engine/saves/format";
import { readPlayerFile, writePlayerFile } from "../../engine/saves/player-file";
import { lockers } from "../../engine/saves/store";
import { settings } from "../../engine/settings";
import { fileNameFor } from "../../engine/words";
import { games } from "../games";
import { host } from "../../host/host";

const formats = (): SaveFormat<unknown>[] => [
  settings.format,
  daily.format,
  ...games.flatMap((game) => [...game.saves.formats, ...game.ownFormats]),
];

export async function exportPlayer(): Promise<void> {
  const { name } = currentPlayer();
  const text = writePlayerFile(
    name,
    formats().map((format) => [format, lockers.player.value.file(format).data.value]),
  );
  try {
    if (
      await host.request("saveFile", { kind: "player", name: fileNameFor(`Tiltcade ${name}`, "json"), text })
    )
      notify(`${name} was exported.`);
  } catch {
    notify("The export could not be written there.", "problem");
  }
}

/** An import always makes a new player, so it can never replace anyone's progress. */
export async function importPlayer(): Promise<void> {
  const file = await host.request("chooseFile", { kind: "player" });
  if (!file) return;
  try {
    if ("problem" in file) throw new Error(file.problem);
    const { name, saves } = readPlayerFile(file.text, formats());
    await addPlayer(freeName(name));
    const locker = lockers.player.value;
    await Promise.all(saves.map(([format, data]) => locker.file(format).write(data)));
    notify(`Imported as a new player, ${currentPlayer().name}.`);
  } catch (error) {
    notify(`${file.name} was not imported: ${(error as Error).message}`, "problem");
  }
}
