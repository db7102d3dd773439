import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import {
  allPlayers,
  currentPlayer,
  type Player,
  removePlayer,
  renamePlayer,
} from "../../engine/players/players";
import { fileKinds } from "../../host/host";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { Button } from "../../ui/widgets/button";
import { ConfirmDialog } from "../../ui/widgets/dialog";
import { TextDialog } from "../../ui/widgets/text-dialog";
import { PlayerList } from "./player-list";
import { exportPlayer, importPlayer } from "./player-transfer";
import { StorageNote } from "./storage-note";

export function PlayerSettings(): JSX.Element {
  const games = useContext(ArcadeGames);
  // A dialog keeps the player that it was opened for, whoever is playing by the time it is answered.
  const [dialog, setDialog] = useState<{ kind: "rename" | "delete"; player: Player }>();
  const player = currentPlayer();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <div class="sheet stack">
        <p class="muted">{i18n.t("Each player has their own progress and settings.")}</p>
        <PlayerList />
      </div>
      <div class="sheet stack">
        <h2>
          <bdi>{player.name}</bdi>
        </h2>
        <div class="pairs">
          <Button icon="pencil" onClick={() => setDialog({ kind: "rename", player })}>
            {i18n.t("Rename")}
          </Button>
          <Button
            icon="trash"
            disabled={allPlayers().length === 1}
            onClick={() => setDialog({ kind: "delete", player })}
          >
            {i18n.t("Delete")}
          </Button>
          <Button icon="save" onClick={() => void exportPlayer(games)}>
            {i18n.t("Export to a file")}
          </Button>
          <Button icon="folder" onClick={() => void importPlayer(games)}>
            {i18n.t("Import a file")}
          </Button>
        </div>
        <p class="muted">
          {i18n.t(
            "An export holds all of this player's data. An import, of up to {limit}, becomes a new player.",
            { limit: fileKinds.player.limit },
          )}
        </p>
        <StorageNote />
      </div>
      {dialog?.kind === "rename" && (
        <TextDialog
          title={i18n.t("Rename")}
          label={i18n.t("Name")}
          action={i18n.t("Save")}
          initial={dialog.player.name}
          onSubmit={renamePlayer}
          onClose={close}
        />
      )}
      {dialog?.kind === "delete" && (
        <ConfirmDialog
          title={i18n.t("Delete {name}?", { name: dialog.player.name })}
          action={i18n.t("Delete all progress")}
          onConfirm={() => void removePlayer(dialog.player.id).then(close)}
          onClose={close}
        />
      )}
    </>
  );
}
