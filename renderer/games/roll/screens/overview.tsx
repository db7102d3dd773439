import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Picture } from "../../../ui/widgets/picture";
import { isTallWindow } from "../../../ui/window-state";
import { lookFor } from "../courses";
import type { RollDirector } from "../director";
import { viewOf } from "../view/course-view";
import { overviewPicture } from "../view/pictures";
import type { RollScene } from "../view/scene";

/** The whole course, with a dot for the ball. It fades while the hedgehog is near its corner. */
export function Overview({ director, scene }: { director: RollDirector; scene: RollScene }): JSX.Element {
  const { setup } = director.attempt;
  const run = director.gauges.value;
  const view = useMemo(() => viewOf(setup.board, isTallWindow.value), [setup, isTallWindow.value]);
  const keys = run.ground.keys.filter((cell) => !run.taken.includes(cell));
  const paint = useMemo(() => overviewPicture(setup, lookFor(setup), view, keys), [view, keys.length]);
  const [x, y] = view.placeOf(run.ball);
  return (
    <div
      class={`overview ${Math.min(...scene.ballInField) > 0.64 ? "faint" : ""}`}
      style={{ "--shape": view.columns / view.rows }}
      aria-hidden="true"
    >
      <Picture paint={paint} />
      <i style={{ left: `${(100 * x) / view.columns}%`, top: `${(100 * y) / view.rows}%` }} />
    </div>
  );
}
