import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { maxGameIdLength, readGameId } from "../../engine/game-id";
import { TextDialog } from "../widgets/text-dialog";
import { ArcadeGames } from "./arcade-games";

/** Any game's ID opens from any game's screen. */
export function GameIdDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const games = useContext(ArcadeGames);
  const open = (text: string): Promise<void> => {
    if (text.length > maxGameIdLength)
      throw new Error(i18n.t("A game ID has at most {limit} characters.", { limit: maxGameIdLength }));
    const id = readGameId(text);
    if (!id) throw new Error(i18n.t("A game ID has three parts, such as maze:campaign:1-01."));
    const game = games.find((each) => each.id === id.game);
    if (!game) throw new Error(i18n.t("There is no game called “{name}”.", { name: id.game }));
    return game.startById(id, { kind: "shared" });
  };
  return (
    <TextDialog
      title={i18n.t("Open a game ID")}
      label={i18n.t("The same ID gives everyone the same game")}
      action={i18n.t("Open")}
      onSubmit={open}
      onClose={onClose}
    />
  );
}
