import { i18n } from "@lingui/core";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BoardFit } from "../../engine/drawing/board-fit";
import { type Direction, down, right } from "../../engine/rules/direction";
import { sentences } from "../../engine/text/words";
import { describeGivingUp, placeOf } from "../../games/maze/narration";
import { playLevel } from "../../games/maze/open-level";
import type { MazeSetup } from "../../games/maze/rules/setup";
import { seconds } from "../../games/roll/narration";
import { timeFor } from "../../games/roll/rules/medals";
import { listenForActions } from "../../input/actions";
import { device } from "../../input/device";
import type { ScreenProps } from "../../ui/game/contract";
import { Keys } from "../../ui/game/how-to-play";
import { Playfield } from "../../ui/game/playfield";
import { go } from "../../ui/router";
import { Button, IconButton } from "../../ui/widgets/button";
import { Choice } from "../../ui/widgets/choice";
import { Icon } from "../../ui/widgets/icon";
import { Picture } from "../../ui/widgets/picture";
import { tilePicture } from "../art/pictures";
import { faultOf } from "../board/board";
import { twinBrushes } from "../board/editing";
import { describeProblem } from "../files/level-problems";
import { editorControls } from "./controls";
import { brushes, Editor } from "./editor";
import { FileButtons } from "./file-buttons";
import { listenForPointers } from "./pointers";

const brushPictures = new Map(
  brushes.map(([symbol]) => [symbol, tilePicture(twinBrushes[symbol] ?? symbol)]),
);

function verdictOf({ board, verdict, level }: Editor): string {
  const { kind } = level.value;
  const fault = faultOf(board.value, kind);
  if (fault) return i18n.t("Not playable yet: {cause}.", { cause: describeProblem(fault) });
  if (!verdict.value || verdict.value.kind !== kind) return i18n.t("Solving…");
  if (!verdict.value.answer) return i18n.t("The solver gave no answer.");
  const { judgement, drive } = verdict.value.answer;
  if (kind === "roll")
    return drive
      ? i18n.t("The autopilot finishes in {time}. Gold is {gold}.", {
          time: seconds(drive.time),
          gold: seconds(timeFor("gold", drive.time), 1),
        })
      : i18n.t("The autopilot found no way to the flag.");
  if (judgement?.kind === "gave-up") return describeGivingUp();
  if (judgement?.kind !== "solvable") return i18n.t("Unsolvable: no moves reach the flag.");
  const {
    route: { length: par },
    isUnique,
  } = judgement;
  return sentences(
    isUnique
      ? i18n.t("Solvable. Par {par}, with a unique solution.", { par })
      : i18n.t("Solvable. Par {par}, with more than one solution.", { par }),
    par > (level.value.limit ?? Infinity) && i18n.t("That is over the move limit."),
  );
}

export function EditorScreen({ game }: ScreenProps<MazeSetup>): JSX.Element {
  const [editor, setEditor] = useState(() => new Editor());
  const level = editor.level.value;
  const root = useRef<HTMLElement>(null);
  /** A gamepad has no Tab key, so Start hands it between the board and the buttons. */
  const isOnButtons = useSignal(false);
  const board = editor.board.value;
  const view = new BoardFit(board, board, 0, editor.isTurned.value, true);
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
        <IconButton icon="back" label={i18n.t("Back")} data-back onClick={() => go("/maze")} />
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
          disabled={Boolean(faultOf(board, level.kind))}
          onClick={() => void playLevel(game, level, "editor")}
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
        <div class="stack">
          <div class="brushes" role="group" aria-label={i18n.t("Tile")}>
            {brushes.map(([symbol, name]) => (
              <button
                key={symbol}
                type="button"
                class="button"
                aria-label={name()}
                title={name()}
                aria-pressed={editor.brush.value === symbol}
                onClick={() => (editor.brush.value = symbol)}
              >
                {symbol === "move" ? <Icon name="move" /> : <Picture paint={brushPictures.get(symbol)} />}{" "}
                {twinBrushes[symbol] && <Icon name="plus" />}
              </button>
            ))}
          </div>
          <Choice
            label={i18n.t("Kind")}
            value={level.kind}
            onChange={(kind) => editor.change({ kind })}
            options={[
              [undefined, i18n.t("Sliding maze")],
              ["roll", i18n.t("Roll course")],
            ]}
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
        </div>
        <div class="stack">
          <FileButtons editor={editor} reopen={() => setEditor(new Editor())} />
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
