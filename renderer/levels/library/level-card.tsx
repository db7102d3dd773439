import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { go } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { ConfirmDialog } from "../../ui/widgets/dialog";
import { Picture } from "../../ui/widgets/picture";
import { faultOf } from "../files/level-format";
import type { LevelKind } from "../level-kind";
import { levelPaths } from "../way-back";
import { deleteLevel, hasChanges, isInMyLevels, latestVersionOf, putInEditor } from "./own-levels";
import type { OwnLevel } from "./saves";
import { share } from "./sharing";
import { isOnShelf, takeOffShelf } from "./shelf";

/** With no ID, it is a new level. */
export function openEditor(id?: string): void {
  putInEditor(id);
  go(levelPaths.editor);
}

export function LevelPicture({ kind, level }: { kind: LevelKind; level: OwnLevel }): JSX.Element {
  const paint = useMemo(
    () => kind.pictureOf(level),
    [level.board.tiles, level.board.width, level.name, level.kind, level.rules],
  );
  return <Picture paint={paint} />;
}

export function LevelCard({ kind, level }: { kind: LevelKind; level: OwnLevel }): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const isShared = isOnShelf(level.id);
  return (
    <li class="sheet stack">
      <LevelPicture kind={kind} level={level} />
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
          disabled={Boolean(faultOf(level, kind))}
          onClick={() => void kind.play(level, "mine")}
        >
          {i18n.t("Play")}
        </Button>
        <Button icon="pencil" onClick={() => openEditor(level.id)}>
          {i18n.t("Edit")}
        </Button>
        <Button
          icon="people"
          data-once
          disabled={!isShared && Boolean(faultOf(level, kind))}
          onClick={() => (isShared ? takeOffShelf(level.id) : void share(level, kind))}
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
