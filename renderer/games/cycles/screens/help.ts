import { i18n } from "@lingui/core";
import { placed } from "../../../engine/drawing/paint";
import type { Help } from "../../../ui/game/how-to-play";
import type { CyclesSetup } from "../rules/setup";
import { neonPicture } from "../view/cover";
import { colourOf, paintPickUp, paintRing } from "../view/neon";

const wallStep = {
  paint: neonPicture(7, [
    [
      [-9, 2],
      [-2, 2],
      [-2, -1],
      [2, -1],
    ],
  ]),
  text: () => i18n.t("Your cycle leaves a wall of light. Touch any wall and you are out."),
};
const trapStep = {
  paint: neonPicture(7, [
    [
      [-9, -2],
      [2, -2],
      [2, 2],
    ],
    [
      [-9, 1],
      [-1, 1],
    ],
  ]),
  text: () => i18n.t("Cut your rivals off. The last one riding wins the round."),
};
const edgeStep = {
  paint: neonPicture(7, [
    [
      [-9, 0],
      [3, 0],
      [3, -2],
    ],
  ]),
  text: () => i18n.t("The arena is walled in, so keep more room than the others."),
};
const fuelStep = {
  paint: neonPicture(
    7,
    [
      [
        [-9, 1],
        [-3, 1],
      ],
    ],
    (pen) => {
      placed(pen, 3, 1, 1, () => paintRing(pen, colourOf(0), 2));
      placed(pen, 0, -1.5, 1, () => paintPickUp(pen));
    },
  ),
  text: () => i18n.t("Edges wrap. Fuel buys boost and bullets, whose blast hurts you too."),
};

export function helpFor({ mode, seats }: Pick<CyclesSetup, "mode" | "seats">): Help {
  const people = Math.max(1, seats.filter((kind) => kind === "person").length);
  const keysOf = (person: number): Help["keys"] => {
    const steer: Help["keys"] = [
      [
        people > 1 ? i18n.t("Person {person}", { person: person + 1 }) : i18n.t("Steer"),
        ["up", "left", "down", "right"].map((way) => `${way}-${person}`),
      ],
    ];
    return mode === "arcade"
      ? [...steer, [i18n.t("Boost"), [`boost-${person}`]], [i18n.t("Fire"), [`fire-${person}`]]]
      : steer;
  };
  return {
    steps: [wallStep, trapStep, mode === "arcade" ? fuelStep : edgeStep].map(({ paint, text }) => ({
      paint,
      text: text(),
    })),
    pointer:
      people > 1 ? i18n.t("Each person has a pad on screen.") : i18n.t("Use the pad on screen, or swipe."),
    keys: Array.from({ length: people }, (_, person) => keysOf(person)).flat(),
  };
}
