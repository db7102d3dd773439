import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { playLevel } from "../../games/maze/open-level";
import type { MazeSetup } from "../../games/maze/rules/setup";
import type { OwnLevel } from "../../games/maze/saves";
import { lookOfName } from "../../games/roll/courses";
import { coursePicture } from "../../games/roll/view/pictures";
import type { ScreenProps } from "../../ui/game/contract";
import { go } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { ConfirmDialog } from "../../ui/widgets/dialog";
import { Picture } from "../../ui/widgets/picture";
import { vignette } from "../art/pictures";
import { faultOf, rowsOf } from "../board/board";
import { deleteLevel, hasChanges, isInMyLevels, latestVersionOf, putInEditor } from "./own-levels";
import { isOnShelf, leaveOnShelf, takeOffShelf } from "./shelf";

/** With no ID, it is a new level. */
export function openEditor(id?: string): void {
  putInEditor(id);
  go("/maze/editor");
}

export function LevelPicture({ level }: { level: OwnLevel }): JSX.Element {
  const paint = useMemo(
    () =>
      level.kind ? coursePicture(level.board, lookOfName(level.name), false) : vignette(rowsOf(level.board)),
    [level.board.tiles, level.board.width, level.name, level.kind],
  );
  return <Picture paint={paint} />;
}

export function LevelCard({ game, level }: ScreenProps<MazeSetup> & { level: OwnLevel }): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const isShared = isOnShelf(level.id);
  return (
    <li class="sheet stack">
      <LevelPicture level={level} />
      <h2>
        <bdi>{level.name}</bdi>
      </h2>
      {hasChanges(latestVersionOf(level.id)) && (
        <p class="draft-tag">
          {isInMyLevels(level.id) ? i18n.t("Has changes that are not kept") : i18n.t("Draft")}
        </p>
      )}
      <div class="row">
        <Button
          icon="play"
          disabled={Boolean(faultOf(level.board, level.kind))}
          onClick={() => void playLevel(game, level, "mine")}
        >
          {i18n.t("Play")}
        </Button>
        <Button icon="pencil" onClick={() => openEditor(level.id)}>
          {i18n.t("Edit")}
        </Button>
        <Button
          icon="people"
          disabled={!isShared && Boolean(faultOf(level.board, level.kind))}
          onClick={() => (isShared ? takeOffShelf(level.id) : leaveOnShelf(level))}
        >
          {isShared ? i18n.t("Take back") : i18n.t("Share")}
        </Button>
        <IconButton icon="trash" label={i18n.t("Delete")} onClick={() => setDeleting(true)} />
      </div>
      {isDeleting && (
        <ConfirmDialog
          title={i18n.t("Delete {name}?", level)}
          action={i18n.t("Delete for good")}
          onConfirm={() => deleteLevel(level.id)}
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  );
}
