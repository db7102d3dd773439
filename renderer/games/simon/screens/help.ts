import { box, fill, type Painter, placed } from "../../../engine/drawing/paint";
import type { Help } from "../../../ui/game/how-to-play";
import type { SimonMode } from "../rules/game";
import { paintCircuitBoard, paintLedAndButton } from "../view/circuit-board";
import { consolePicture } from "../view/console";

const boardPicture =
  (litPad: number): Painter =>
  (pen, width, height) => {
    fill(pen, box(0, 0, width, height), "#085229");
    placed(pen, width / 2, height * 0.15, width / 900, () => {
      paintCircuitBoard(pen);
      for (const pad of [0, 1, 2] as const) paintLedAndButton(pen, pad, pad === litPad);
    });
  };

const consoleHelp = (watch: string, repeat: string, end: string): Help => ({
  steps: [
    { paint: consolePicture([0]), text: watch },
    { paint: consolePicture([0], [3]), text: repeat },
    { paint: consolePicture([0, 1, 2, 3]), text: end },
  ],
  pointer: "Tap or click the pads.",
  keys: [
    ["Green", ["green"]],
    ["Red", ["red"]],
    ["Yellow", ["yellow"]],
    ["Blue", ["blue"]],
    ["Pause", ["pause"]],
  ],
});

export const helps: Record<SimonMode, Help> = {
  classic: consoleHelp(
    "Each level shows one new colour, and only that one.",
    "Press the whole sequence, from its very first colour.",
    "One mistake ends the game. How far can you get?",
  ),
  "1978": consoleHelp(
    "Watch the whole sequence. It speeds up as it grows.",
    "Repeat it, and do not wait too long between presses.",
    "Reach the length that you chose, and you win.",
  ),
  party: consoleHelp(
    "Take the device and watch the sequence so far.",
    "Repeat it, add one step of your own, and pass it on.",
    "A mistake puts you out. The last one in wins.",
  ),
  board: {
    steps: [
      { paint: boardPicture(1), text: "Press C to start, and watch the LEDs." },
      { paint: boardPicture(0), text: "Repeat the sequence on the buttons under them." },
      { paint: boardPicture(2), text: "It grows each round. Ten rounds win." },
    ],
    pointer: "Tap or click the buttons.",
    keys: [
      ["Buttons", ["west", "centre", "east"]],
      ["Reset", ["reset"]],
      ["Pause", ["pause"]],
    ],
  },
};
