import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../../../engine/notices";
import { fileNameFor } from "../../../engine/words";
import { fileKinds, host } from "../../../host/host";
import { Button } from "../../../ui/widgets/button";
import { CopyButton } from "../../../ui/widgets/copy-button";
import { TextDialog } from "../../../ui/widgets/text-dialog";
import { faultOf, limits } from "../rules/board";
import { readLevel, writeLevel } from "../rules/level-file";
import { draft } from "../saves";
import { edit, isKept, keep } from "./shelf";

function rename(text: string): void {
  const name = text.replace(/[\s\0\uFFFD]+/g, " ").trim();
  if (name === "" || name.length > limits.nameLength)
    throw new Error(`A name has 1 to ${limits.nameLength} characters.`);
  draft.patch({ name });
}

function setLimit(text: string): void {
  const limit = text.trim() === "" ? undefined : Number(text);
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1 && limit <= limits.moves)) {
    throw new Error(`The limit is a whole number from 1 to ${limits.moves}.`);
  }
  draft.patch({ limit });
}

function paste(text: string): void {
  if (text.length > fileKinds.level.maxBytes)
    throw new Error(`A level is at most ${fileKinds.level.limit} of text.`);
  edit(readLevel(text));
}

function saveFile(): void {
  const name = fileNameFor(draft.value.name, "maze");
  host
    .request("saveFile", { kind: "level", name, text: writeLevel(draft.value) })
    .catch(() => notify("The file could not be written there. The level is still in the editor.", "problem"));
}

export function FileButtons(): JSX.Element {
  const [dialog, setDialog] = useState<"name" | "limit" | "paste">();
  const level = draft.value;
  const close = (): void => setDialog(undefined);
  return (
    <div class="pairs">
      <Button icon="pencil" onClick={() => setDialog("name")}>
        Name
      </Button>
      <Button icon="hash" onClick={() => setDialog("limit")}>
        Move limit
      </Button>
      <Button icon={isKept(level) ? "check" : "star"} onClick={() => keep(level)}>
        {isKept(level) ? "Kept" : "Keep"}
      </Button>
      <Button icon="save" disabled={Boolean(faultOf(level.board))} onClick={saveFile}>
        Save file
      </Button>
      <CopyButton label="Copy text" text={() => writeLevel(level)} />
      <Button icon="paste" onClick={() => setDialog("paste")}>
        Paste text
      </Button>
      <Button icon="plus" onClick={() => edit()}>
        New level
      </Button>
      <a class="button" href="#/maze/mine">
        My levels
      </a>
      {dialog === "name" && (
        <TextDialog
          title="Name"
          label="The level's name"
          action="Rename"
          initial={level.name}
          onSubmit={rename}
          onClose={close}
        />
      )}
      {dialog === "limit" && (
        <TextDialog
          title="Move limit"
          label="Moves allowed, or nothing for par + 3"
          action="Set"
          initial={String(level.limit ?? "")}
          onSubmit={setLimit}
          onClose={close}
        />
      )}
      {dialog === "paste" && (
        <TextDialog
          title="Paste a level"
          label="The level's text"
          action="Open"
          multiline
          onSubmit={paste}
          onClose={close}
        />
      )}
    </div>
  );
}
