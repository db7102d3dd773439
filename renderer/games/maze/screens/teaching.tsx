import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BoardFit } from "../../../engine/drawing/board-fit";
import { at } from "../../../engine/rules/lists";
import { journey } from "../../../levels/art/journey";
import { Coach } from "../../../ui/game/coach";
import { isTilting } from "../../../ui/tilt/use-tilt";
import { Film } from "../../../ui/widgets/film";
import { levelIds } from "../campaign";
import { controls } from "../controls";
import type { MazeDirector } from "../director";
import { progress } from "../saves";
import { tileFacts } from "../tile-facts";
import { type Lesson, lessonReel, lessons } from "../view/lessons";
import { worldFor } from "../worlds";

/** Shows the first level's moves and what a new tile does. */
export function Teaching({ director, view }: { director: MazeDirector; view: BoardFit }): JSX.Element | null {
  const { setup, state } = director.attempt;
  const levelId = setup.mode === "campaign" ? setup.levelId : undefined;
  const nextLesson = (): Lesson | undefined =>
    lessons.find(
      (each) =>
        !journey.value.met.includes(each.id) &&
        !progress.value[each.opener] &&
        !(levelId && progress.value[levelId]) &&
        each.appliesTo(setup.board, levelId),
    );
  const [lesson, setLesson] = useState(nextLesson);
  const reel = useMemo(() => lesson && lessonReel(lesson, worldFor(setup)), [lesson]);
  const end = (): void => {
    if (lesson) journey.patch({ met: [...journey.value.met, lesson.id] });
    setLesson(nextLesson);
  };

  if (lesson && reel && state.movesUsed === 0)
    return (
      <div class="sheet lesson" style={{ "--rows": lesson.rows.length }}>
        <Film reel={reel} onEnd={end} />
        <p>{tileFacts[lesson.id]()}</p>
      </div>
    );
  if (levelId !== levelIds[0] || progress.value[at(levelIds, 0)] || director.isSliding.value) return null;
  const solution = state.puzzle.solve(state);
  return typeof solution === "object" ? (
    <Coach controls={controls} direction={view.toScreen(at(solution.moves, 0))} isTilting={isTilting()} />
  ) : null;
}
