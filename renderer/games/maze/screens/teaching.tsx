import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardFit } from "../../../engine/drawing/board-fit";
import { at } from "../../../engine/rules/lists";
import { journey } from "../../../levels/art/journey";
import { Coach } from "../../../ui/game/coach";
import { isTilting } from "../../../ui/tilt/use-tilt";
import { Film } from "../../../ui/widgets/film";
import { levelIds } from "../campaign";
import { controls } from "../controls";
import type { MazeDirector } from "../director";
import type { MazeSetup } from "../rules/setup";
import { progress } from "../saves";
import { tileFacts } from "../tile-facts";
import { type Lesson, lessonReel, lessons } from "../view/lessons";
import { worldFor } from "../worlds";

function firstNewLesson(setup: MazeSetup): Lesson | undefined {
  const levelId = setup.mode === "campaign" ? setup.levelId : undefined;
  if (levelId && progress.value[levelId]) return undefined;
  return lessons.find(
    (each) =>
      !journey.value.met.includes(each.id) &&
      !progress.value[each.opener] &&
      each.appliesTo(setup.board, levelId),
  );
}

interface LessonCardProps {
  lesson: Lesson;
  director: MazeDirector;
  onEnd: (wasDismissed: boolean) => void;
}

/** A button as large as the playfield, so that a swipe which dismisses it never reaches the board. */
function LessonCard({ lesson, director, onEnd }: LessonCardProps): JSX.Element {
  const { isTeaching, attempt } = director;
  const reel = useMemo(() => lessonReel(lesson, worldFor(attempt.setup)), [lesson]);
  const cover = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    isTeaching.value = true;
    const stop = isTeaching.subscribe((isOn) => isOn || onEnd(true));
    // After the frame, which takes the focus as it appears.
    queueMicrotask(() => cover.current?.focus());
    return () => {
      stop();
      isTeaching.value = false;
    };
  }, [lesson, director]);
  const dismiss = (): void => onEnd(true);
  return (
    <button
      ref={cover}
      type="button"
      class="lesson-cover"
      data-first
      onPointerDown={dismiss}
      onClick={dismiss}
    >
      <span class="sheet lesson" style={{ "--rows": lesson.rows.length }}>
        <Film reel={reel} onEnd={() => onEnd(false)} />
        {tileFacts[lesson.id]()}
      </span>
    </button>
  );
}

/** Shows the first level's moves and what a new tile does. */
export function Teaching({ director, view }: { director: MazeDirector; view: BoardFit }): JSX.Element | null {
  const { setup, state } = director.attempt;
  const levelId = setup.mode === "campaign" ? setup.levelId : undefined;
  const [lesson, setLesson] = useState(() => (state.movesUsed === 0 ? firstNewLesson(setup) : undefined));
  const end = (wasDismissed: boolean): void => {
    if (lesson) journey.patch({ met: [...journey.value.met, lesson.id] });
    // Those that were not shown wait for another attempt.
    setLesson(wasDismissed ? undefined : firstNewLesson(setup));
  };

  if (lesson && state.movesUsed === 0) return <LessonCard lesson={lesson} director={director} onEnd={end} />;
  if (levelId !== levelIds[0] || progress.value[at(levelIds, 0)] || director.isSliding.value) return null;
  const solution = state.puzzle.solve(state);
  return typeof solution === "object" ? (
    <Coach controls={controls} direction={view.toScreen(at(solution.moves, 0))} isTilting={isTilting()} />
  ) : null;
}
