import type { JSX } from "preact";
import { maxGameIdLength, readGameId } from "../../engine/game-id";
import { openGameId } from "../game-ids";
import { TextDialog } from "../widgets/text-dialog";

export function GameIdDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const open = (text: string): Promise<void> => {
    if (text.length > maxGameIdLength)
      throw new Error(`A game ID has at most ${maxGameIdLength} characters.`);
    const id = readGameId(text);
    if (!id) throw new Error("A game ID has three parts, such as maze:campaign:1-01.");
    return openGameId(id);
  };
  return (
    <TextDialog
      title="Open a game ID"
      label="The same ID gives everyone the same game"
      action="Open"
      onSubmit={open}
      onClose={onClose}
    />
  );
}
