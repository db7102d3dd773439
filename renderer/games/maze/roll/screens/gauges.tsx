import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Picture } from "../../../../ui/widgets/picture";
import { isTallWindow } from "../../../../ui/window-state";
import { tile } from "../../rules/board";
import { vignette } from "../../view/cover";
import { lookFor } from "../courses";
import { RollDirector } from "../director";
import { bareSeconds, seconds } from "../narration";
import { timeOf } from "../rules/game";
import { medalFor, timeFor } from "../rules/medals";
import { applesTaken, keysLeft } from "../rules/run";
import { CourseView } from "../view/course-view";
import { coursePicture } from "../view/pictures";
import { MedalIcon } from "./medal";

const paintApple = vignette([tile.apple]);
const paintKey = vignette([tile.key]);

/** The clock, the time for the best medal still in reach, and what has been taken. */
export function Gauges({ director }: { director: RollDirector }): JSX.Element {
  const run = director.gauges.value;
  const { pilotTime } = director.attempt.setup;
  const { apples, keys } = run.ground;
  const time = timeOf(run);
  const medal = medalFor(time, pilotTime);
  return (
    <div class="sheet roll-gauges">
      <strong>{bareSeconds(time, run.isFinished ? 2 : 1)}</strong>
      <p>
        <MedalIcon medal={medal} />
        {medal !== "bronze" && pilotTime !== null
          ? seconds(timeFor(medal, pilotTime), 1)
          : i18n.t("any time")}
      </p>
      <p>
        {apples.length > 0 && (
          <span
            role="img"
            aria-label={i18n.t("{taken} of {count, plural, one {# apple} other {# apples}}", {
              taken: applesTaken(run),
              count: apples.length,
            })}
          >
            <Picture paint={paintApple} />
            {applesTaken(run)}/{apples.length}
          </span>
        )}
        {keys.length > 0 && (
          <span
            role="img"
            aria-label={i18n.t("{left, plural, one {# key} other {# keys}} to go.", { left: keysLeft(run) })}
          >
            <Picture paint={paintKey} />
            {keys.length - keysLeft(run)}/{keys.length}
          </span>
        )}
      </p>
    </div>
  );
}

/** The whole course, with a dot for the ball. */
export function Overview({ director }: { director: RollDirector }): JSX.Element {
  const { setup } = director.attempt;
  const isTurned = isTallWindow.value;
  const paint = useMemo(() => coursePicture(setup.board, lookFor(setup), isTurned), [setup, isTurned]);
  const view = new CourseView(setup.board, isTurned);
  const [x, y] = view.placeOf(director.gauges.value.ball);
  return (
    <div class="overview" aria-hidden="true">
      <div style={{ "--shape": view.columns / view.rows }}>
        <Picture paint={paint} />
        <i style={{ left: `${(100 * x) / view.columns}%`, top: `${(100 * y) / view.rows}%` }} />
      </div>
    </div>
  );
}
