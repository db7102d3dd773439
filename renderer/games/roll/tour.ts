import { i18n } from "@lingui/core";
import { at, range } from "../../engine/rules/lists";
import { coursesIn } from "./course-times";
import { awards, tour } from "./saves";
import { type BallLook, ownCoat } from "./view/balls/ball-look";
import { prizeBalls } from "./view/balls/prize-balls";

// What the tour has given is worked out from the medals, so nothing else can be lost or be out of step.

export const places = range(5);
const coursesPerPlace = 6;

export const medalsToGo = (place: number): number =>
  coursesPerPlace - coursesIn(place, true).filter((id) => awards.value[id]).length;

export const isEarned = (place: number): boolean => medalsToGo(place) === 0;

/** The first place that is done, and whose closing scene has not been watched. */
export const sceneDue = (): number | undefined =>
  places.find((place) => isEarned(place) && !tour.value.watched.includes(place));

/** The first showing also puts the new ball in play. */
export function noteWatched(place: number): void {
  const { watched } = tour.value;
  if (!watched.includes(place)) tour.set({ ball: place, watched: [...watched, place] });
}

/** The place whose ball is in play, or null for the hedgehog's own coat. */
export function chosenBall(): number | null {
  const { ball } = tour.value;
  return ball !== null && isEarned(ball) ? ball : null;
}

export const lookOfBall = (ball: number | null): BallLook => (ball === null ? ownCoat : at(prizeBalls, ball));

export function ballName(ball: number | null): string {
  if (ball === null) return i18n.t("Hedgehog");
  return at(
    [
      i18n.t("Ladybird"),
      i18n.t("Clockwork"),
      i18n.t("Pufferfish"),
      i18n.t("Crystal"),
      i18n.t("Shooting star"),
    ],
    ball,
  );
}
