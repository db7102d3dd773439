import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  addPlayer,
  currentPlayer,
  freeName,
  playerLimit,
  players,
  removePlayer,
  renamePlayer,
  switchPlayer,
} from "../../engine/players";
import { fileKinds } from "../../host/host";
import { Shelf } from "../game-cards";
import { Button } from "../../ui/widgets/button";
import { ConfirmDialog } from "../../ui/widgets/dialog";
import { TextDialog } from "../../ui/widgets/text-dialog";
import { exportPlayer, importPlayer } from "./player-transfer";

export function PlayerList({ onChosen }: { onChosen?: () => void }): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  const { all } = players.value;
  return (
    <div class="pairs players">
      {all.map(({ id, name }) => (
        <Button
          key={id}
          icon="person"
          aria-pressed={id === currentPlayer().id}
          data-first={id === currentPlayer().id || undefined}
          onClick={() => void switchPlayer(id).then(onChosen)}
        >
          <bdi>{name}</bdi>
        </Button>
      ))}
      {all.length < playerLimit && (
        <Button icon="plus" onClick={() => setAdding(true)}>
          New player
        </Button>
      )}
      {isAdding && (
        <TextDialog
          title="New player"
          label="Name"
          action="Add"
          initial={freeName(`Player ${all.length + 1}`)}
          onSubmit={(name) => addPlayer(name).then(onChosen)}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}

export function PlayerSettings(): JSX.Element {
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const { id, name } = currentPlayer();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <div class="sheet stack">
        <p class="muted">Each player has their own progress and settings.</p>
        <PlayerList />
      </div>
      <div class="sheet stack">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <div class="pairs">
          <Button icon="pencil" onClick={() => setDialog("rename")}>
            Rename
          </Button>
          <Button icon="trash" disabled={players.value.all.length === 1} onClick={() => setDialog("delete")}>
            Delete
          </Button>
          <Button icon="save" onClick={() => void exportPlayer()}>
            Export to a file
          </Button>
          <Button icon="folder" onClick={() => void importPlayer()}>
            Import a file
          </Button>
        </div>
        <p class="muted">
          An export holds all of this player's data. An import, of up to {fileKinds.player.limit}, becomes a
          new player.
        </p>
      </div>
      <Shelf />
      {dialog === "rename" && (
        <TextDialog
          title="Rename"
          label="Name"
          action="Save"
          initial={name}
          onSubmit={(text) => renamePlayer(id, text)}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          action="Delete all progress"
          onConfirm={() => void removePlayer(id).then(close)}
          onClose={close}
        />
      )}
    </>
  );
}
