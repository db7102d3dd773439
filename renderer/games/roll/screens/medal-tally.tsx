import type { JSX } from "preact";
import { courseIds, isOnTour } from "../course-times";
import { medals } from "../rules/medals";
import { awards } from "../saves";
import { MedalIcon } from "./medal";

/** How many of each medal the tour has given. */
export function MedalTally(): JSX.Element {
  const won = courseIds.filter(isOnTour).map((id) => awards.value[id]?.medal);
  return (
    <ul class="medal-tally">
      {medals
        .filter((medal) => won.includes(medal))
        .toReversed()
        .map((medal) => (
          <li key={medal}>
            <MedalIcon medal={medal} />
            {won.filter((each) => each === medal).length}
          </li>
        ))}
    </ul>
  );
}
