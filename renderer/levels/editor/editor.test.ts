import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { boardOf, defaultKind } from "../board/board";
import { Editor } from "./editor";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

beforeEach(async () => {
  await loadSaves(memoryHost());
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

/** A kind of level whose checks go on until they are stopped. */
function slowKind(id) {
  let end;
  return {
    id,
    brushes: [],
    ownTiles: [""],
    ownFaultOf: () => undefined,
    check: vi.fn(() => new Promise((resolve) => (end = resolve))),
    stopChecking: () => end?.(undefined),
  };
}

async function midCheck(kinds) {
  const editor = new Editor(kinds);
  editor.board.value = boardOf(["P..G"]);
  editor.endStroke();
  editor.run();
  await vi.advanceTimersByTimeAsync(1000);
  return editor;
}

test("a check that a stroke cut short is made again when the stroke is taken back", async () => {
  const kind = slowKind(defaultKind);
  const editor = await midCheck([kind]);
  editor.board.value = boardOf(["P..."]);
  await vi.advanceTimersByTimeAsync(1);
  editor.cancelStroke();
  expect(kind.check.mock.calls.map(([{ board }]) => board.tiles)).toEqual(["P..G", "P..G"]);
});

test("a slow check does not hold up that of another kind", async () => {
  const other = slowKind("other");
  const editor = await midCheck([slowKind(defaultKind), other]);
  editor.chooseKind("other");
  await vi.advanceTimersByTimeAsync(1);
  expect(other.check).toHaveBeenCalledOnce();
});
