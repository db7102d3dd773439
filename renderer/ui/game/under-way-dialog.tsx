import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clockTime, dailyName } from "../../engine/text/words";
import { Button, IconButton } from "../widgets/button";
import { ConfirmDialog, Dialog } from "../widgets/dialog";
import { type Game, type ListedAttempt, unfinishedIn } from "./contract";

function titleOf({ name, purpose }: ListedAttempt): string {
  if (purpose.kind === "daily") return dailyName(purpose.date);
  return purpose.kind === "practice" ? i18n.t("{name}, for practice", { name }) : name;
}

/** Every unfinished game, since "Continue" reaches the latest only. */
export function UnderWayDialog({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const [doomed, setDoomed] = useState<ListedAttempt>();
  const unfinished = unfinishedIn(game);
  useEffect(() => {
    if (unfinished.length === 0) onClose();
  }, [unfinished.length]);

  return (
    <Dialog title={i18n.t("Games under way")} onClose={onClose}>
      <ul class="under-way">
        {unfinished.map((attempt, index) => (
          <li key={attempt.id}>
            <Button
              icon="play"
              data-first={index === 0 || undefined}
              onClick={() => void game.resume(attempt.id)}
            >
              <bdi>{titleOf(attempt)}</bdi> <small>{clockTime(attempt.timeMs)}</small>
            </Button>
            <IconButton
              icon="trash"
              label={i18n.t("Give up {name}", { name: titleOf(attempt) })}
              onClick={() => setDoomed(attempt)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          title={i18n.t("Give up this game?")}
          action={i18n.t("Give up")}
          onConfirm={() => void game.giveUp(doomed.id).then(() => setDoomed(undefined))}
          onClose={() => setDoomed(undefined)}
        >
          {i18n.t("“{name}” ends where it stands.", { name: titleOf(doomed) })}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
