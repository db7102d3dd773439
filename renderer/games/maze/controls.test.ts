import { beforeEach, expect, test } from "vitest";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { actionsFor, conflictsOf } from "../../input/controls";
import { promptFor } from "../../input/labels";
import { learnKey } from "../../input/layout";
import { controls } from "./controls";

beforeEach(() => loadSaves(memoryHost()));

test.each([
  ["US", { KeyW: "w", KeyZ: "z", KeyY: "y" }, { KeyW: ["up"], KeyZ: ["undo"], KeyY: ["redo"] }, "Z"],
  ["German", { KeyW: "w", KeyZ: "y", KeyY: "z" }, { KeyW: ["up"], KeyZ: ["redo"], KeyY: ["undo"] }, "Z"],
  ["French", { KeyW: "z", KeyZ: "w", KeyY: "y" }, { KeyW: ["up"], KeyZ: [], KeyY: ["redo"] }, "U"],
  ["Russian", { KeyW: "ц", KeyZ: "я", KeyY: "н" }, { KeyW: ["up"], KeyZ: ["undo"], KeyY: ["redo"] }, "Z"],
])(
  "on a %s keyboard, steering is by position and shortcuts by letter",
  (_name, layout, actions, undoLabel) => {
    for (const [code, key] of Object.entries(layout)) learnKey({ code, key });
    expect(Object.fromEntries(Object.keys(layout).map((code) => [code, actionsFor(controls, code)]))).toEqual(
      actions,
    );
    expect([promptFor(controls, "undo", ""), conflictsOf(controls, "up")]).toEqual([undoLabel, []]);
  },
);
