import { i18n } from "@lingui/core";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { BoardFit } from "../../engine/drawing/board-fit";
import { type Direction, down, right } from "../../engine/rules/direction";
import { sentences } from "../../engine/text/words";
import { listenForActions } from "../../input/actions";
import { device } from "../../input/device";
import { Keys } from "../../ui/game/how-to-play";
import { Playfield } from "../../ui/game/playfield";
import { go } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { Choice } from "../../ui/widgets/choice";
import { Icon } from "../../ui/widgets/icon";
import { Picture } from "../../ui/widgets/picture";
import { placeOf } from "../board/place";
import { faultOf } from "../files/level-format";
import type { LevelKind } from "../level-kind";
import { editorOpener, levelPaths } from "../way-back";
import { editorControls } from "./controls";
import { Editor, moveTool } from "./editor";
import { FileMenu } from "./file-menu";
import { listenForPointers } from "./pointers";

function leave(): void {
  go(editorOpener.peek() ?? levelPaths.menu);
  editorOpener.value = undefined;
}

function verdictOf({ drawing, kind, verdict, isSlow }: Editor): string {
  const fault = faultOf(drawing, kind);
  if (fault) return i18n.t("Not playable yet: {cause}.", { cause: fault.cause });
  const isOldFailure = verdict.value?.board !== drawing.board && !verdict.value?.answer;
  if (verdict.value?.kind !== kind || isSlow.value || isOldFailure) return i18n.t("Solving…");
  return verdict.value.answer?.describe(drawing) ?? i18n.t("The solver gave no answer.");
}

function Tool({
  editor,
  id,
  label,
  children,
}: {
  editor: Editor;
  id: string;
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      aria-label={label}
      title={label}
      aria-pressed={editor.brush.value === id}
      onClick={() => (editor.brush.value = id)}
    >
      {children}
    </button>
  );
}

export function EditorScreen({ kinds }: { kinds: readonly LevelKind[] }): JSX.Element {
  const [editor, setEditor] = useState(() => new Editor(kinds));
  const level = editor.level.value;
  const root = useRef<HTMLElement>(null);
  /** A gamepad has no Tab key, so Start hands it between the board and the buttons. */
  const isOnButtons = useSignal(false);
  const board = editor.board.value;
  const view = new BoardFit(board, board, 0, editor.isTurned.value, true);
  const cursor = editor.cursor.value;
  const { kind } = editor;
  const pictures = useMemo(
    () => kind.brushes.map((brush) => brush.pictureIn(level.name)),
    [kind, level.name],
  );

  useLayoutEffect(() => {
    const stage = root.current?.querySelector<HTMLElement>(".stage");
    const press = (action: string): void => {
      if (action === "buttons") isOnButtons.value = !isOnButtons.value;
      else editor.press(action);
      (isOnButtons.value
        ? root.current?.querySelector<HTMLElement>(".brushes button")
        : root.current
      )?.focus();
    };
    const stops = [
      editor.run(),
      listenForActions(editorControls, { press }),
      stage && listenForPointers(stage, editor),
    ];
    return () => stops.forEach((stop) => stop?.());
  }, [editor]);

  const sizer = (edge: Direction, fewer: string, size: string, more: string): JSX.Element => (
    <div class="sizer">
      <IconButton icon="minus" label={fewer} onClick={() => editor.resize(edge, -1)} />
      <span>{size}</span>
      <IconButton icon="plus" label={more} onClick={() => editor.resize(edge, 1)} />
    </div>
  );

  return (
    <main
      ref={root}
      class="game editor"
      data-theme="maze"
      tabIndex={-1}
      data-menu={isOnButtons.value || undefined}
    >
      <header class="bar">
        <IconButton icon="back" label={i18n.t("Back")} data-back onClick={leave} />
        <h1>
          <bdi>{level.name}</bdi>
        </h1>
        <IconButton
          icon="undo"
          label={i18n.t("Undo")}
          disabled={editor.log.moves.length === 0}
          onClick={() => editor.press("undo")}
        />
        <IconButton
          icon="redo"
          label={i18n.t("Redo")}
          disabled={editor.log.undone.length === 0}
          onClick={() => editor.press("redo")}
        />
        <IconButton icon="minus" label={i18n.t("Zoom out")} onClick={() => editor.press("zoomOut")} />
        <IconButton icon="plus" label={i18n.t("Zoom in")} onClick={() => editor.press("zoomIn")} />
        <IconButton
          icon="eye"
          label={i18n.t("Show the route")}
          aria-pressed={editor.showsRoute.value}
          onClick={() => (editor.showsRoute.value = !editor.showsRoute.value)}
        />
        <Button
          primary
          icon="play"
          disabled={Boolean(faultOf(editor.drawing, kind))}
          onClick={() => void kind.play(level, "editor")}
        >
          {i18n.t("Play")}
        </Button>
      </header>
      <Playfield scene={editor.scene} />
      <p class="status" role="status">
        {sentences(
          cursor !== undefined && i18n.t("Row {row}, column {column}.", placeOf(cursor, view)),
          verdictOf(editor),
        )}
      </p>
      <div class="panel">
        <div class="brushes" role="group" aria-label={i18n.t("Tile")}>
          {kind.brushes.map(({ id, label, addsAnother }, index) => (
            <Tool key={id} editor={editor} id={id} label={label()}>
              <Picture paint={pictures[index]} /> {addsAnother && <Icon name="plus" />}
            </Tool>
          ))}
          <Tool editor={editor} id={moveTool} label={i18n.t("Move")}>
            <Icon name="move" />
          </Tool>
        </div>
        <div class="stack">
          <p class="brush-name" aria-hidden="true">
            {kind.brushes.find(({ id }) => id === editor.brush.value)?.label() ?? i18n.t("Move")}
          </p>
          <Choice
            label={i18n.t("Kind")}
            value={kind.id}
            onChange={(id) => editor.chooseKind(id)}
            options={kinds.map(({ id, label }) => [id, label()] as const)}
          />
          {sizer(
            right,
            i18n.t("Fewer columns"),
            i18n.t("{count, plural, one {# column} other {# columns}}", { count: view.columns }),
            i18n.t("More columns"),
          )}
          {sizer(
            down,
            i18n.t("Fewer rows"),
            i18n.t("{count, plural, one {# row} other {# rows}}", { count: view.rows }),
            i18n.t("More rows"),
          )}
          <FileMenu editor={editor} reopen={() => setEditor(new Editor(kinds))} />
          {device.value === "touch" ? (
            <p class="muted">{i18n.t("One finger paints. Two fingers move and zoom.")}</p>
          ) : (
            <ul class="key-list">
              <li>
                <Keys controls={editorControls} actions={["up", "left", "down", "right"]} />{" "}
                {i18n.t("Cursor")}
              </li>
              <li>
                <Keys controls={editorControls} actions={["paint"]} /> {i18n.t("Paint")}
              </li>
              <li>
                <Keys controls={editorControls} actions={["previous", "next"]} /> {i18n.t("Tile")}
              </li>
              {device.value === "gamepad" && (
                <li>
                  <Keys controls={editorControls} actions={["buttons"]} /> {i18n.t("Buttons")}
                </li>
              )}
            </ul>
          )}
        </div>
      </div>
    </main>
  );
}
