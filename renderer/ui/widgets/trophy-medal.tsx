import type { JSX } from "preact";
import type { TrophyFacts } from "../../engine/results/trophies";

/** A trophy's medal. Until it is earned, a ring around it shows the progress. */
export function TrophyMedal({
  trophy,
  isEarned,
  share = 0,
}: {
  trophy: TrophyFacts;
  isEarned: boolean;
  share?: number;
}): JSX.Element {
  return (
    <svg class={`trophy-medal ${isEarned ? "earned" : ""}`} viewBox="-24 -24 48 52" aria-hidden="true">
      <path class="ribbon" d="M-14 10l-4 16 6-2 4 4 5-14zM14 10l4 16-6-2-4 4-5-14z" />
      <circle class="rim" r="20.5" />
      <circle class="disc" r="17" />
      {share > 0 && !isEarned && (
        <circle
          class="nearness"
          r="20.5"
          pathLength="1"
          stroke-dasharray={`${share} 1`}
          transform="rotate(-90)"
        />
      )}
      <path class="drawing" d={trophy.drawing} transform="translate(-12 -12)" />
    </svg>
  );
}
