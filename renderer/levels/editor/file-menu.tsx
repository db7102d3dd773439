import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileNameFor } from "../../engine/system/files";
import { notify } from "../../engine/system/notices";
import { tidyName } from "../../engine/text/plain-text";
import { fileKinds, host } from "../../host/host";
import { Button } from "../../ui/widgets/button";
import { CopyButton } from "../../ui/widgets/copy-button";
import { ConfirmDialog, Dialog } from "../../ui/widgets/dialog";
import { Icon } from "../../ui/widgets/icon";
import { TextDialog } from "../../ui/widgets/text-dialog";
import { limits } from "../board/board";
import { readDraft, writeLevel } from "../files/level-file";
import { explained } from "../files/level-problems";
import type { LevelKind } from "../level-kind";
import {
  discardDraft,
  editFromOutside,
  hasChanges,
  isInMyLevels,
  keepAsCopy,
  putInEditor,
} from "../library/own-levels";
import type { OwnLevel } from "../library/saves";
import { levelInFile } from "../open-file";
import { levelPaths } from "../way-back";
import type { Editor } from "./editor";

function readName(text: string): string {
  const name = tidyName(text);
  if (name === "" || name.length > limits.nameLength)
    throw new Error(i18n.t("A name has 1 to {limit} characters.", { limit: limits.nameLength }));
  return name;
}

function readLimit(text: string): number | undefined {
  const limit = text.trim() === "" ? undefined : Number(tidyName(text).normalize("NFKC"));
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1 && limit <= limits.moves)) {
    throw new Error(i18n.t("The limit is a whole number from 1 to {most}.", { most: limits.moves }));
  }
  return limit;
}

function paste(text: string, kinds: readonly LevelKind[]): void {
  if (text.length > fileKinds.level.maxBytes)
    throw new Error(i18n.t("A level is at most {limit} of text.", { limit: fileKinds.level.limit }));
  editFromOutside(explained(() => readDraft(text, kinds)));
}

function saveFile(level: OwnLevel, kind: LevelKind): void {
  host
    .request("saveFile", {
      kind: "level",
      name: fileNameFor(level.name, "maze"),
      text: writeLevel(level, kind),
    })
    .catch(() =>
      notify(i18n.t("The file could not be written there. The level is still in the editor."), "problem"),
    );
}

/** `reopen` shows whichever level is now in the editor. */
export function FileMenu({ editor, reopen }: { editor: Editor; reopen: () => void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [dialog, setDialog] = useState<"name" | "author" | "limit" | "paste" | "discard">();
  const [level, { kind, kinds }] = [editor.level.value, editor];
  const [isListed, isChanged] = [isInMyLevels(level.id), hasChanges(level)];
  const isKept = isListed && !isChanged;
  const close = (): void => {
    setDialog(undefined);
    setOpen(false);
  };
  const thenReopen = (act: () => void): void => {
    act();
    close();
    reopen();
  };
  const openFile = async (): Promise<void> => {
    const file = await host.request("chooseFile", { kind: "level" });
    const opened = file && levelInFile(file, (text) => readDraft(text, kinds));
    if (opened) thenReopen(() => editFromOutside(opened));
  };

  return (
    <>
      <Button icon="folder" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {i18n.t("File")}
      </Button>
      {isOpen && (
        <Dialog title={i18n.t("File")} onClose={close}>
          <div class="file-buttons">
            <Button
              data-first
              icon={isKept ? "check" : "star"}
              onClick={isKept ? undefined : () => editor.keep()}
            >
              {isKept ? i18n.t("Kept") : i18n.t("Keep")}
            </Button>
            <Button
              data-once
              icon="copy"
              disabled={!isListed}
              onClick={() => thenReopen(() => keepAsCopy(level))}
            >
              {i18n.t("Keep as a copy")}
            </Button>
            <Button icon="trash" disabled={!isChanged} onClick={() => setDialog("discard")}>
              {i18n.t("Discard")}
            </Button>
            <Button icon="pencil" onClick={() => setDialog("name")}>
              {i18n.t("Name")}
            </Button>
            <Button icon="person" onClick={() => setDialog("author")}>
              {i18n.t("Author")}
            </Button>
            <Button icon="hash" disabled={!kind.hasMoveLimit} onClick={() => setDialog("limit")}>
              {i18n.t("Move limit")}
            </Button>
            <Button icon="plus" onClick={() => thenReopen(putInEditor)}>
              {i18n.t("New level")}
            </Button>
            <Button data-once icon="folder" onClick={() => void openFile()}>
              {i18n.t("Open file")}
            </Button>
            <Button icon="paste" onClick={() => setDialog("paste")}>
              {i18n.t("Paste text")}
            </Button>
            <a class="button" href={`#${levelPaths.mine}`}>
              <Icon name="list" />
              <span>{i18n.t("My levels")}</span>
            </a>
            <Button data-once icon="save" onClick={() => saveFile(level, kind)}>
              {i18n.t("Save file")}
            </Button>
            <CopyButton label={i18n.t("Copy text")} text={() => writeLevel(level, kind)} />
          </div>
        </Dialog>
      )}
      {dialog === "author" && (
        <TextDialog
          title={i18n.t("Author")}
          label={i18n.t("Who made the level, or nothing")}
          action={i18n.t("Set")}
          initial={level.author}
          onSubmit={(text) => editor.change({ author: tidyName(text) ? readName(text) : undefined })}
          onClose={close}
        />
      )}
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
          onSubmit={(text) => thenReopen(() => paste(text, kinds))}
          onClose={close}
        />
      )}
      {dialog === "discard" && (
        <ConfirmDialog
          title={i18n.t("Discard the changes?")}
          action={i18n.t("Discard changes")}
          onConfirm={() => thenReopen(() => discardDraft(level))}
          onClose={close}
        >
          {isListed
            ? i18n.t("The level goes back to how it was last kept.")
            : i18n.t("This level has never been kept, so all of it goes.")}
        </ConfirmDialog>
      )}
    </>
  );
}
