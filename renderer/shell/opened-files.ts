import { games } from "./games";
import { host, type OpenedFile, readPickedFile } from "../host/host";
import { loadGame } from "../ui/loading";

async function open(file: OpenedFile | undefined): Promise<void> {
  const game = games.find(({ opensLevels }) => opensLevels);
  if (file && game) (await loadGame(game)).openFile?.(file);
}

/** Levels arrive from the command line, the menu, the file manager, or dropped on the window. */
export function acceptFiles(): Promise<void> {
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
