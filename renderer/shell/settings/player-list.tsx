import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freeName, numberedName } from "../../engine/players/player-names";
import {
  addPlayer,
  allPlayers,
  currentPlayer,
  playerLimit,
  switchPlayer,
} from "../../engine/players/players";
import { Button } from "../../ui/widgets/button";
import { PlayerFace } from "../../ui/widgets/player-face";
import { TextDialog } from "../../ui/widgets/text-dialog";
import { FacePicker } from "./face-picker";

export function PlayerList({ onChosen }: { onChosen?: () => void }): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  const [isPicking, setPicking] = useState(false);
  const all = allPlayers();
  return (
    <div class="pairs players">
      {all.map((player) => (
        <button
          key={player.id}
          type="button"
          class="button player"
          aria-pressed={player.id === currentPlayer().id}
          data-first={player.id === currentPlayer().id || undefined}
          onClick={() => void switchPlayer(player.id).then(onChosen)}
        >
          <PlayerFace player={player} />
          <span>
            <bdi>{player.name}</bdi>
          </span>
        </button>
      ))}
      <Button icon="pencil" aria-haspopup="dialog" onClick={() => setPicking(true)}>
        {i18n.t("Choose a face")}
      </Button>
      {isPicking && <FacePicker onClose={() => setPicking(false)} />}
      {all.length < playerLimit && (
        <Button icon="plus" onClick={() => setAdding(true)}>
          {i18n.t("New player")}
        </Button>
      )}
      {isAdding && (
        <TextDialog
          title={i18n.t("New player")}
          label={i18n.t("Name")}
          action={i18n.t("Add")}
          initial={freeName(numberedName(all.length + 1), all)}
          onSubmit={(name) => addPlayer(name).then(onChosen)}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}
