import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { go } from "../../../ui/router";
import { Button, IconButton } from "../../../ui/widgets/button";
import { ConfirmDialog } from "../../../ui/widgets/dialog";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { playLevel } from "../begin";
import { faultOf, rowsOf } from "../rules/board";
import { myLevels, type OwnLevel } from "../saves";
import { vignette } from "../view/cover";
import { discard, edit } from "./shelf";

function openEditor(level?: OwnLevel): void {
  edit(level);
  go("/maze/editor");
}

export function MyLevelsScreen(): JSX.Element {
  return (
    <Page
      title="My levels"
      back="/maze"
      theme="maze"
      tools={
        <Button primary icon="plus" data-first onClick={() => openEditor()}>
          New level
        </Button>
      }
    >
      {myLevels.value.length === 0 && (
        <p class="sheet">Nothing here yet. Draw a level in the editor and press Keep.</p>
      )}
      <ul class="my-levels">
        {myLevels.value.map((level) => (
          <LevelCard key={level.id} level={level} />
        ))}
      </ul>
    </Page>
  );
}

function LevelCard({ level }: { level: OwnLevel }): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const paint = useMemo(() => vignette(rowsOf(level.board)), [level]);
  return (
    <li class="sheet stack">
      <Picture paint={paint} />
      <h2>
        <bdi>{level.name}</bdi>
      </h2>
      <div class="row">
        <Button icon="play" disabled={Boolean(faultOf(level.board))} onClick={() => playLevel(level, "mine")}>
          Play
        </Button>
        <Button icon="pencil" onClick={() => openEditor(level)}>
          Edit
        </Button>
        <IconButton icon="trash" label="Delete" onClick={() => setDeleting(true)} />
      </div>
      {isDeleting && (
        <ConfirmDialog
          title={`Delete ${level.name}?`}
          action="Delete for good"
          onConfirm={() => discard(level.id)}
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  );
}
