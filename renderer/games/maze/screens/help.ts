import type { Help } from "../../../ui/game/how-to-play";
import { vignette } from "../view/cover";

export const help: Help = {
  steps: [
    { paint: vignette(["**oW"]), text: "The hedgehog slides until a rock or a hedge stops it." },
    {
      paint: vignette(["BBBB", "oW.P", "BBBB"]),
      text: "Leave by one edge and you come back in at the other.",
    },
    { paint: vignette(["P*G"]), text: "Reach the flag before your moves run out. Undo is free." },
  ],
  pointer: "Swipe across the board, or tilt your tablet.",
  keys: [
    ["Slide", ["up", "left", "down", "right"]],
    ["Undo", ["undo"]],
    ["Hint", ["hint"]],
    ["Pause", ["pause"]],
  ],
};

/** Shown beside the board, for the tiles that are on it. */
export const tileTips = [
  { pattern: /M/, paint: vignette(["M"]), text: "Mud stops you" },
  { pattern: /X/, paint: vignette(["X"]), text: "Keep out of pits" },
  { pattern: /[\^>v<]/, paint: vignette([">"]), text: "Arrows turn you" },
  { pattern: /\d/, paint: vignette(["1"]), text: "Burrows come in pairs" },
  { pattern: /D/, paint: vignette(["K"]), text: "All the keys open the gates" },
];
