import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileNameFor } from "../../../engine/files";
import { notify } from "../../../engine/notices";
import { fileKinds, host } from "../../../host/host";
import { Button } from "../../../ui/widgets/button";
import { CopyButton } from "../../../ui/widgets/copy-button";
import { ConfirmDialog } from "../../../ui/widgets/dialog";
import { TextDialog } from "../../../ui/widgets/text-dialog";
import { explained } from "../level-problems";
import { faultOf, limits } from "../rules/board";
import { readLevel, writeLevel } from "../rules/level-file";
import type { OwnLevel } from "../saves";
import { Editor } from "./editor";
import {
  discardDraft,
  draftFrom,
  hasChanges,
  isInMyLevels,
  keep,
  keepAsCopy,
  putInEditor,
} from "./own-levels";

function readName(text: string): string {
  const name = text.replace(/[\s\0\uFFFD]+/g, " ").trim();
  if (name === "" || name.length > limits.nameLength)
    throw new Error(i18n.t("A name has 1 to {limit} characters.", { limit: limits.nameLength }));
  return name;
}

function readLimit(text: string): number | undefined {
  const limit = text.trim() === "" ? undefined : Number(text);
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1 && limit <= limits.moves)) {
    throw new Error(i18n.t("The limit is a whole number from 1 to {most}.", { most: limits.moves }));
  }
  return limit;
}

function paste(text: string): void {
  if (text.length > fileKinds.level.maxBytes)
    throw new Error(i18n.t("A level is at most {limit} of text.", { limit: fileKinds.level.limit }));
  draftFrom(explained(() => readLevel(text)));
}

function saveFile(level: OwnLevel): void {
  host
    .request("saveFile", { kind: "level", name: fileNameFor(level.name, "maze"), text: writeLevel(level) })
    .catch(() =>
      notify(i18n.t("The file could not be written there. The level is still in the editor."), "problem"),
    );
}

/** `reopen` shows whichever level is now in the editor. */
export function FileButtons({ editor, reopen }: { editor: Editor; reopen: () => void }): JSX.Element {
  const [dialog, setDialog] = useState<"name" | "limit" | "paste" | "discard">();
  const level = editor.level.value;
  const [isListed, isChanged] = [isInMyLevels(level.id), hasChanges(level)];
  const isKept = isListed && !isChanged;
  const close = (): void => setDialog(undefined);
  const thenReopen = (act: () => void): void => {
    act();
    close();
    reopen();
  };

  return (
    <div class="pairs">
      <Button icon="pencil" onClick={() => setDialog("name")}>
        {i18n.t("Name")}
      </Button>
      <Button icon="hash" onClick={() => setDialog("limit")}>
        {i18n.t("Move limit")}
      </Button>
      <Button icon={isKept ? "check" : "star"} onClick={() => keep(level)}>
        {isKept ? i18n.t("Kept") : i18n.t("Keep")}
      </Button>
      <Button icon="save" disabled={Boolean(faultOf(level.board))} onClick={() => saveFile(level)}>
        {i18n.t("Save file")}
      </Button>
      <Button disabled={!isListed} onClick={() => thenReopen(() => keepAsCopy(level))}>
        {i18n.t("Keep as a copy")}
      </Button>
      <Button icon="trash" disabled={!isChanged} onClick={() => setDialog("discard")}>
        {i18n.t("Discard")}
      </Button>
      <CopyButton label={i18n.t("Copy text")} text={() => writeLevel(level)} />
      <Button icon="paste" onClick={() => setDialog("paste")}>
        {i18n.t("Paste text")}
      </Button>
      <Button icon="plus" onClick={() => thenReopen(putInEditor)}>
        {i18n.t("New level")}
      </Button>
      <a class="button" href="#/maze/mine">
        {i18n.t("My levels")}
      </a>
      {dialog === "name" && (
        <TextDialog
          title={i18n.t("Name")}
          label={i18n.t("The level's name")}
          action={i18n.t("Rename")}
          initial={level.name}
          onSubmit={(text) => editor.change({ name: readName(text) })}
          onClose={close}
        />
      )}
      {dialog === "limit" && (
        <TextDialog
          title={i18n.t("Move limit")}
          label={i18n.t("Moves allowed, or nothing for par + 3")}
          action={i18n.t("Set")}
          initial={String(level.limit ?? "")}
          onSubmit={(text) => editor.change({ limit: readLimit(text) })}
          onClose={close}
        />
      )}
      {dialog === "paste" && (
        <TextDialog
          title={i18n.t("Paste a level")}
          label={i18n.t("The level's text")}
          action={i18n.t("Open")}
          multiline
          onSubmit={(text) => thenReopen(() => paste(text))}
          onClose={close}
        />
      )}
      {dialog === "discard" && (
        <ConfirmDialog
          title={i18n.t("Discard the changes?")}
          action={i18n.t("Discard changes")}
          onConfirm={() => thenReopen(() => discardDraft(level.id))}
          onClose={close}
        >
          {isListed
            ? i18n.t("The level goes back to how it was last kept.")
            : i18n.t("This level has never been kept, so all of it goes.")}
        </ConfirmDialog>
      )}
    </div>
  );
}
