import type { JSX } from "preact";
import { right, turned } from "../../../engine/rules/direction";
import { Coach } from "../../../ui/game/coach";
import { isTilting } from "../../../ui/tilt/use-tilt";
import { controls } from "../controls";
import type { Vector } from "../rules/ground";
import { margin } from "../view/camera";
import type { CourseView } from "../view/course-view";

/** Clear of both the hedgehog and the first apple. */
const cellsAhead = 5;

/** Shows the first push of the first course, in the hedgehog's own lane. That course is always seen whole. */
export function LaneCoach({ view, start }: { view: CourseView; start: Vector }): JSX.Element {
  const [x, y] = view.placeOf({ x: start.x + cellsAhead, y: start.y });
  const cell = `min(100cqw / ${view.columns + 2 * margin}, 100cqh / ${view.rows + 2 * margin})`;
  const fromMiddle = (cells: number): string => `calc(50% + ${cells} * ${cell})`;
  return (
    <div
      style={{
        "--coach-left": fromMiddle(x - view.columns / 2),
        "--coach-top": fromMiddle(y - view.rows / 2),
      }}
    >
      <Coach controls={controls} direction={turned(right, view.quarters)} isTilting={isTilting()} />
    </div>
  );
}
