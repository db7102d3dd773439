import { i18n } from "@lingui/core";
import type { Painter } from "../../../engine/drawing/paint";
import { at } from "../../../engine/rules/lists";
import type { Help } from "../../../ui/game/how-to-play";
import { modeLooks, type Toy } from "../modes";
import type { SimonMode } from "../rules/modes";
import { consolePicture } from "../view/console";
import { animalPicture, boardPicture } from "../view/pictures";

type ControlsHelp = Omit<Help, "steps">;

const padControls = (): ControlsHelp => ({
  pointer: i18n.t("Tap or click the pads."),
  keys: [
    [i18n.t("Green"), ["green"]],
    [i18n.t("Red"), ["red"]],
    [i18n.t("Yellow"), ["yellow"]],
    [i18n.t("Blue"), ["blue"]],
    [i18n.t("Pause"), ["pause"]],
  ],
});

const buttonControls = (): ControlsHelp => ({
  pointer: i18n.t("Tap or click the buttons."),
  keys: [
    [i18n.t("Buttons"), ["west", "centre", "east"]],
    [i18n.t("Reset"), ["reset"]],
    [i18n.t("Pause"), ["pause"]],
  ],
});

const toyHelp: Record<Toy, { pictures: Painter[]; controls: () => ControlsHelp }> = {
  console: {
    pictures: [consolePicture([0]), consolePicture([0], [3]), consolePicture([0, 1, 2, 3])],
    controls: padControls,
  },
  animals: {
    pictures: [animalPicture(0), animalPicture(1), animalPicture(0, 1, 2, 3)],
    controls: padControls,
  },
  circuitBoard: { pictures: [1, 0, 2].map(boardPicture), controls: buttonControls },
};

export function helpFor(mode: SimonMode): Help {
  const { help, toy } = modeLooks[mode];
  const { pictures, controls } = toyHelp[toy];
  return { steps: help().map((text, step) => ({ paint: at(pictures, step), text })), ...controls() };
}
