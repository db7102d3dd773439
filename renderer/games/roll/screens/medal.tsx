import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { medalName } from "../narration";
import type { Medal } from "../rules/medals";

const star = "M0-1L.29-.4L.95-.31L.48.15L.59.81L0 .5L-.59.81L-.48.15L-.95-.31L-.29-.4Z";
const stars = {
  bronze: ["translate(20 31.5) scale(8.5)"],
  silver: ["translate(14.6 31.5) scale(5.8)", "translate(25.4 31.5) scale(5.8)"],
  gold: ["translate(20 26) scale(5.4)", "translate(14.8 35) scale(5.4)", "translate(25.2 35) scale(5.4)"],
};

/** One, two or three stars tell the medals apart without their colours. */
export function MedalIcon({ medal }: { medal: Medal }): JSX.Element {
  return (
    <svg class={`medal ${medal}`} viewBox="0 0 40 48" role="img" aria-label={medalName(medal)}>
      <path class="ribbon" d="M7 2h10l9 18H15zM33 2H23l-9 18h11z" />
      <circle class="disc" cx="20" cy="31" r="15" />
      <circle class="rim" cx="20" cy="31" r="12.6" />
      {stars[medal].map((place) => (
        <path key={place} class="star" d={star} transform={place} />
      ))}
    </svg>
  );
}

export function Rosette(): JSX.Element {
  return (
    <svg
      class="medal rosette"
      viewBox="0 0 40 48"
      role="img"
      aria-label={i18n.t("Rosette for all the apples")}
    >
      <path class="ribbon" d="M13 26L7 44l7-2 4 4 3-18zM27 26l6 18-7-2-4 4-3-18z" />
      <path
        class="disc"
        d="M20 3q6-4 9 3q8 0 6 8q5 5-1 10q0 8-8 7q-6 6-12 0q-8 1-8-7q-6-5-1-10q-2-8 6-8q3-7 9-3z"
      />
      <path class="apple" d="M20 13q8-4 8 5q-1 9-8 8q-7 1-8-8q0-9 8-5q0-4 2-5" />
    </svg>
  );
}
