import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { maxGameIdLength, writeGameId } from "../../engine/ids/game-id";
import { findGameId } from "../../engine/ids/pasted-id";
import { notify } from "../../engine/system/notices";
import { shortened } from "../../engine/text/plain-text";
import { TextDialog } from "../widgets/text-dialog";
import { ArcadeGames } from "./arcade-games";

/** A board's ID can fill the screen. Its end is the part in doubt. */
function abridged(id: string): string {
  return id.length > 120 ? `${shortened(id, 40)} … ${id.slice(-70)}` : id;
}

/** Any game's ID opens from any game's screen. */
export function GameIdDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const games = useContext(ArcadeGames);
  const open = async (text: string): Promise<void> => {
    if (text.length > maxGameIdLength)
      throw new Error(i18n.t("A game ID has at most {limit} characters.", { limit: maxGameIdLength }));
    const found = findGameId(text, games);
    if (!found) throw new Error(i18n.t("A game ID has three parts, such as maze:campaign:1-01."));
    const { id, isCertain } = found;
    const game = games.find((each) => each.id === id.game);
    if (!game) throw new Error(i18n.t("There is no game called “{name}”.", { name: id.game }));
    await game.startById(id, { kind: "shared" });
    if (!isCertain) notify(i18n.t("The game ID was read as “{id}”.", { id: abridged(writeGameId(id)) }));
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
