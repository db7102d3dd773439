import { host, isElsewhere, type OpenedFile, readPickedFile } from "../../host/host";
import type { Game } from "../../ui/game/contract";

/** Levels arrive from the command line, the menu, the file manager, or dropped on the window. */
export function acceptFiles(games: readonly Game[], prepared: Promise<void>): Promise<void> {
  const open = async (file: OpenedFile | undefined): Promise<void> => {
    await prepared;
    if (file && !isElsewhere.value) await (await import("../../levels/open-file")).openLevelFile(games, file);
  };
  const takeWaiting = async (): Promise<void> => open(await host.request("takeOpenedFile", undefined));
  host.on("fileWaiting", () => void takeWaiting());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void readPickedFile(file, "level").then(open);
  });
  return takeWaiting();
}
