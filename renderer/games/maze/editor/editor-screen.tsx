import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BoardFit } from "../../../engine/drawing/board-fit";
import { capitalised } from "../../../engine/words";
import { listenForActions } from "../../../input/actions";
import { device } from "../../../input/device";
import { isTallWindow } from "../../../ui/appearance";
import { Keys } from "../../../ui/game/how-to-play";
import { Playfield } from "../../../ui/game/playfield";
import { go } from "../../../ui/router";
import { Button, IconButton } from "../../../ui/widgets/button";
import { Icon } from "../../../ui/widgets/icon";
import { Picture } from "../../../ui/widgets/picture";
import { playLevel } from "../begin";
import { editorControls } from "../editor-controls";
import { faultOf } from "../rules/board";
import { placeName } from "../narration";
import { draft } from "../saves";
import { vignette } from "../view/cover";
import { brushes, Editor } from "./editor";
import { FileButtons } from "./file-buttons";
import { listenForPointers } from "./pointers";

const brushPictures = new Map(brushes.map(([symbol]) => [symbol, vignette([symbol])]));

function verdictOf({ board, verdict }: Editor): string {
  const fault = faultOf(board.value);
  if (fault) return `${capitalised(fault.cause)}.`;
  if (!verdict.value) return "Solving…";
  const { appraisal } = verdict.value;
  if (!appraisal) return "Unsolvable: no moves reach the flag.";
  const overLimit = appraisal.par > (draft.value.limit ?? Infinity) ? " That is over the move limit." : "";
  return `Solvable. Par ${appraisal.par}, ${appraisal.isUnique ? "with a unique solution" : "with more than one solution"}.${overLimit}`;
}

export function EditorScreen(): JSX.Element {
  const editor = useMemo(() => new Editor(), []);
  const root = useRef<HTMLElement>(null);
  /** A gamepad has no Tab key, so Start hands it between the board and the buttons. */
  const isOnButtons = useSignal(false);
  const board = editor.board.value;
  const view = new BoardFit(board, board, 0, isTallWindow.value);
  const cursor = editor.cursor.value;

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

  const sizer = (label: string, side: "width" | "height", size: number): JSX.Element => (
    <div class="sizer">
      <IconButton icon="minus" label={`Fewer ${label}`} onClick={() => editor.resize(side, -1)} />
      <span>
        {size} {label}
      </span>
      <IconButton icon="plus" label={`More ${label}`} onClick={() => editor.resize(side, 1)} />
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
        <IconButton icon="back" label="Back" data-back onClick={() => go("/maze")} />
        <h1>
          <bdi>{draft.value.name}</bdi>
        </h1>
        <IconButton
          icon="undo"
          label="Undo"
          disabled={editor.log.moves.length === 0}
          onClick={() => editor.press("undo")}
        />
        <IconButton
          icon="redo"
          label="Redo"
          disabled={editor.log.undone.length === 0}
          onClick={() => editor.press("redo")}
        />
        <IconButton icon="minus" label="Zoom out" onClick={() => editor.press("zoomOut")} />
        <IconButton icon="plus" label="Zoom in" onClick={() => editor.press("zoomIn")} />
        <IconButton
          icon="eye"
          label="Show the route"
          aria-pressed={editor.showsRoute.value}
          onClick={() => (editor.showsRoute.value = !editor.showsRoute.value)}
        />
        <Button
          primary
          icon="play"
          disabled={Boolean(faultOf(board))}
          onClick={() => playLevel(draft.value, "editor")}
        >
          Play
        </Button>
      </header>
      <Playfield scene={editor.scene} />
      <p class="status" role="status">
        {cursor !== undefined && `${capitalised(placeName(cursor, view))}. `}
        {verdictOf(editor)}
      </p>
      <div class="panel">
        <div class="stack">
          <div class="brushes" role="group" aria-label="Tile">
            {brushes.map(([symbol, name]) => (
              <button
                key={symbol}
                type="button"
                class="button"
                aria-label={name}
                title={name}
                aria-pressed={editor.brush.value === symbol}
                onClick={() => (editor.brush.value = symbol)}
              >
                {symbol === "move" ? <Icon name="move" /> : <Picture paint={brushPictures.get(symbol)} />}
              </button>
            ))}
          </div>
          {sizer("columns", "width", view.columns)}
          {sizer("rows", "height", view.rows)}
        </div>
        <div class="stack">
          <FileButtons />
          {device.value === "touch" ? (
            <p class="muted">One finger paints. Two fingers move and zoom.</p>
          ) : (
            <ul class="key-list">
              <li>
                <Keys controls={editorControls} actions={["up", "left", "down", "right"]} /> Cursor
              </li>
              <li>
                <Keys controls={editorControls} actions={["paint"]} /> Paint
              </li>
              <li>
                <Keys controls={editorControls} actions={["previous", "next"]} /> Tile
              </li>
              {device.value === "gamepad" && (
                <li>
                  <Keys controls={editorControls} actions={["buttons"]} /> Buttons
                </li>
              )}
            </ul>
          )}
        </div>
      </div>
    </main>
  );
}
