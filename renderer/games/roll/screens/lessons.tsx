import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { right, turned } from "../../../engine/rules/direction";
import { Coach } from "../../../ui/game/coach";
import { isTilting } from "../../../ui/tilt/use-tilt";
import { Film } from "../../../ui/widgets/film";
import { controls } from "../controls";
import { courseTimes } from "../course-times";
import { courseSetup, lookFor } from "../courses";
import type { RollSetup } from "../rules/game";
import { awards } from "../saves";
import { lessonReel } from "../view/lesson";
import type { RollScene } from "../view/scene";
import { lessonsFor } from "../view/toys/list";
import type { Lesson } from "../view/toys/toy-view";

const mostAtOnce = 2;
const showings = 3;

/** A toy is known once a course that has it has been finished. */
function newLessonsOn(setup: RollSetup): Lesson[] {
  const lessons = setup.rulesVersion === 2 ? lessonsFor(setup.board) : [];
  if (lessons.length === 0 || (setup.mode === "board" && setup.origin === "editor")) return [];
  const finished = Object.keys(awards.value).filter((id) => courseTimes.get(id)?.rulesVersion === 2);
  const known = new Set(finished.flatMap((id) => lessonsFor(courseSetup(id).board)));
  return lessons.filter((lesson) => !known.has(lesson)).slice(0, mostAtOnce);
}

/** Before the start: how to roll at all, and what each new toy does. They keep clear of the hedgehog. */
export function Lessons({ setup, scene }: { setup: RollSetup; scene: RollScene }): JSX.Element {
  const lessons = useMemo(
    () =>
      newLessonsOn(setup).map((lesson) => ({ lesson, reel: lessonReel(lesson, lookFor(setup), showings) })),
    [setup],
  );
  const isNewcomer = setup.mode === "course" && Object.keys(awards.value).length === 0;
  const [x, y] = scene.ballInField;
  const ahead = scene.view.toScreen({ x: 24, y: 0 });
  return (
    <>
      {isNewcomer && (
        <div
          style={{
            "--coach-left": `calc(${100 * x}% + ${ahead.x}cqmin)`,
            "--coach-top": `calc(${100 * y}% + ${ahead.y}cqmin)`,
          }}
        >
          <Coach controls={controls} direction={turned(right, scene.view.quarters)} isTilting={isTilting()} />
        </div>
      )}
      <div class="lessons" data-side={y > 0.6 && x > 0.25 ? "top" : "bottom"}>
        {lessons.map(({ lesson, reel }) => (
          <div key={lesson.says()} role="img" aria-label={lesson.says()}>
            <Film reel={reel} />
          </div>
        ))}
      </div>
    </>
  );
}
