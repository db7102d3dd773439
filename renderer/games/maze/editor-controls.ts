import { defineControls, pad } from "../../input/controls";

export const editorControls = defineControls("editor", {
  up: { label: "Up", keys: ["ArrowUp"], buttons: [pad.up] },
  left: { label: "Left", keys: ["ArrowLeft"], buttons: [pad.left] },
  down: { label: "Down", keys: ["ArrowDown"], buttons: [pad.down] },
  right: { label: "Right", keys: ["ArrowRight"], buttons: [pad.right] },
  paint: { label: "Paint", keys: ["Space", "Enter"], buttons: [pad.a] },
  erase: { label: "Erase", keys: ["Backspace", "Delete"], buttons: [pad.x] },
  previous: { label: "Previous tile", keys: ["KeyQ"], buttons: [pad.lb] },
  next: { label: "Next tile", keys: ["KeyE"], buttons: [pad.rb] },
  undo: { label: "Undo", keys: ["KeyZ"], buttons: [pad.lt] },
  redo: { label: "Redo", keys: ["KeyY"], buttons: [pad.rt] },
  zoomIn: { label: "Zoom in", keys: ["Equal", "NumpadAdd"], buttons: [] },
  zoomOut: { label: "Zoom out", keys: ["Minus", "NumpadSubtract"], buttons: [] },
  buttons: { label: "Board or buttons", keys: [], buttons: [pad.start] },
});
