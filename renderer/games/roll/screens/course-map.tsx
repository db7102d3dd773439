import { i18n } from "@lingui/core";
import type { CSSProperties, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../../engine/drawing/paint";
import { at } from "../../../engine/rules/lists";
import type { ScreenProps } from "../../../ui/game/contract";
import { go } from "../../../ui/router";
import { Page } from "../../../ui/widgets/page";
import { Picture } from "../../../ui/widgets/picture";
import { isTallWindow } from "../../../ui/window-state";
import { coursesIn, isOnTour, numberOf, setOf } from "../course-times";
import { nextCourse } from "../courses";
import { setNames } from "../narration";
import type { RollSetup } from "../rules/game";
import { tour } from "../saves";
import { ballName, isEarned, places } from "../tour";
import { presentPicture } from "../view/tour/cards";
import { mapPicture, overhang, summitPicture, summitRows } from "../view/tour/map-picture";
import { type MapPlan, tallPlan, widePlan } from "../view/tour/map-plan";
import { BallPicture, describeWayToBall } from "./balls";
import { CourseCard } from "./course-card";
import { MedalTally } from "./medal-tally";
import { isReturningTo, paths, useAsMenu } from "./menus";

const planNow = (): MapPlan => (isTallWindow.value ? tallPlan : widePlan);

/** A present until the place is done, and then the ball, which plays the closing scene again. */
function Prize({ place }: { place: number }): JSX.Element {
  if (!isEarned(place))
    return (
      <span class="tour-prize" role="img" aria-label={describeWayToBall(place)}>
        <Picture paint={presentPicture} />
      </span>
    );
  const isOpened = tour.value.watched.includes(place);
  return (
    <button
      type="button"
      class="button tour-prize"
      aria-label={isOpened ? ballName(place) : i18n.t("Open your present")}
      onClick={() => go(paths.scene(place))}
    >
      {isOpened ? <BallPicture ball={place} /> : <Picture paint={presentPicture} />}
    </button>
  );
}

interface PlaceProps extends ScreenProps<RollSetup> {
  place: number;
  next: string;
  /** The course that the map opens at. */
  shown: string;
}

function Place({ game, place, next, shown }: PlaceProps): JSX.Element {
  const plan = planNow();
  const { columns, rows, way, stops } = plan;
  const section = useRef<HTMLElement>(null);
  const [hasBeenSeen, setSeen] = useState(place === setOf(shown));
  const [cardsPainted, setCardsPainted] = useState(0);
  const paint = useMemo(() => mapPicture(plan, place), [plan]);
  const ids = coursesIn(place, true);

  // One picture at a time, so that the map answers and scrolls meanwhile.
  useEffect(() => {
    if (hasBeenSeen && cardsPainted < ids.length) setCardsPainted(cardsPainted + 1);
  }, [hasBeenSeen, cardsPainted]);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (all) => all.some((each) => each.isIntersecting) && setSeen(true),
    );
    if (section.current) observer.observe(section.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (place !== setOf(shown)) return;
    section.current?.scrollIntoView({ block: "center" });
    section.current?.querySelector("[data-first]")?.scrollIntoView({ block: "nearest" });
  }, [plan]);

  const spot = ([x, y]: Point): CSSProperties => ({
    left: `${(100 * x) / columns}%`,
    top: `${(100 * y) / rows}%`,
  });
  const front = places.every(isEarned) ? places.length : setOf(next);
  const reached = place === front ? at(stops, numberOf(next) - 1) : place < front ? way.length : 0;
  return (
    <section
      ref={section}
      class={`tour-place set-${place}`}
      style={{ "--columns": columns, "--rows": rows, "--overhang": overhang }}
    >
      <Picture paint={hasBeenSeen ? paint : undefined} />
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <polyline class="ahead" points={way.slice(reached).join(" ")} />
        <polyline class="edge" points={way.slice(0, reached).join(" ")} />
        <polyline points={way.slice(0, reached).join(" ")} />
      </svg>
      <h2 style={spot(plan.sign)}>{setNames()[place]}</h2>
      <ol>
        {ids.map((id, index) => (
          <li key={id} style={spot(at(way, at(stops, index)))}>
            <CourseCard
              game={game}
              id={id}
              isNext={id === next}
              isFirst={id === shown}
              hasPicture={index < cardsPainted}
            />
            {id === next && <BallPicture />}
          </li>
        ))}
      </ol>
      <div style={spot(at(way, at(stops, 6)))}>
        <Prize place={place} />
      </div>
    </section>
  );
}

/** One way climbs from the garden to the peak. Every course is open, so being stuck on one never blocks another. */
export function CourseMap({ game }: ScreenProps<RollSetup>): JSX.Element {
  const [next, plan] = [nextCourse(), planNow()];
  const [shown] = useState(() => {
    const latest = isReturningTo(paths.map) ? game.latestSetup() : undefined;
    return latest?.mode === "course" && isOnTour(latest.courseId) ? latest.courseId : next;
  });
  useAsMenu(paths.map);
  return (
    <Page
      title={i18n.t("The tour")}
      back={paths.start}
      theme={game.id}
      class="tour-map"
      tools={<MedalTally />}
    >
      {places.map((place) => (
        <Place key={place} game={game} place={place} next={next} shown={shown} />
      ))}
      <div
        class="tour-place"
        style={{ "--columns": plan.columns, "--rows": summitRows, "--overhang": overhang }}
      >
        <Picture paint={useMemo(() => summitPicture(plan), [plan])} />
      </div>
    </Page>
  );
}
