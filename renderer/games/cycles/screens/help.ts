import { i18n } from "@lingui/core";
import { placed } from "../../../engine/drawing/paint";
import { device } from "../../../input/device";
import type { Help } from "../../../ui/game/how-to-play";
import { actionsOfSeat } from "../controls";
import { type HelpStep, modeLooks } from "../modes";
import { nameAt } from "../narration";
import { giftKinds } from "../rules/round";
import { type CyclesSetup, isArmed, seatsOfPeople } from "../rules/setup";
import { neonPicture } from "../view/cover";
import { colourOf, paintGift, paintPickUp, paintRing } from "../view/neon";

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

const giftStep = {
  paint: neonPicture(5, [], (pen) =>
    giftKinds.forEach((kind, index) => placed(pen, (index - 1) * 2.5, 0, 0.9, () => paintGift(pen, kind))),
  ),
  text: () =>
    i18n.t(
      "A shield saves you once, a ghost passes through walls, and a star wipes them. After 20 seconds the arena closes in.",
    ),
};

const lastSteps: Record<HelpStep, typeof wallStep> = { fuel: fuelStep, edge: edgeStep, gifts: giftStep };

export function helpFor({ mode, seats, players }: Pick<CyclesSetup, "mode" | "seats" | "players">): Help {
  const people = seatsOfPeople(seats);
  const isAlone = people.length < 2;
  const keysOf = (seat: number): Help["keys"] => {
    const { steer, boost, fire } = actionsOfSeat(seat, device.value === "gamepad");
    const steering: Help["keys"] = [[isAlone ? i18n.t("Steer") : nameAt({ seats, players }, seat), steer]];
    return isArmed({ mode }) ? [...steering, [i18n.t("Boost"), [boost]], [i18n.t("Fire"), [fire]]] : steering;
  };
  return {
    steps: [wallStep, trapStep, lastSteps[modeLooks[mode].helpStep]].map(({ paint, text }) => ({
      paint,
      text: text(),
    })),
    pointer: isAlone
      ? i18n.t("Use the pad on screen, or swipe.")
      : i18n.t("Each person has controls at their own edge of the screen."),
    keys: (isAlone || device.value === "gamepad" ? [0] : people).flatMap(keysOf),
  };
}
