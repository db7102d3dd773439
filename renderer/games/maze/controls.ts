import { defineControls, pad, pauseAction } from "../../input/controls";

export const controls = defineControls("maze", {
  up: { label: "Up", keys: ["ArrowUp", "KeyW"], buttons: [pad.up] },
  left: { label: "Left", keys: ["ArrowLeft", "KeyA"], buttons: [pad.left] },
  down: { label: "Down", keys: ["ArrowDown", "KeyS"], buttons: [pad.down] },
  right: { label: "Right", keys: ["ArrowRight", "KeyD"], buttons: [pad.right] },
  undo: { label: "Undo", keys: ["KeyZ", "KeyU", "Backspace"], buttons: [pad.lb] },
  redo: { label: "Redo", keys: ["KeyY"], buttons: [pad.rb] },
  restart: { label: "Restart", keys: ["KeyR"], buttons: [pad.back] },
  hint: { label: "Hint", keys: ["KeyH"], buttons: [pad.y] },
  describe: { label: "Describe", keys: ["KeyL"], buttons: [pad.x] },
  recentre: { label: "Recentre", keys: ["KeyC"], buttons: [pad.lt] },
  pause: pauseAction,
});
