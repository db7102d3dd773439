import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { currentPlayer } from "../../../engine/players/players";
import type { Holder } from "../../../engine/results/holders";
import type { RecordedTicks } from "../../../engine/rules/tick-recorder";
import { tilePicture } from "../../../levels/art/pictures";
import { tile } from "../../../levels/board/board";
import { Picture } from "../../../ui/widgets/picture";
import { PlayerFace } from "../../../ui/widgets/player-face";
import { isTallWindow } from "../../../ui/window-state";
import { lookFor } from "../courses";
import type { RollDirector } from "../director";
import { bareSeconds, seconds } from "../narration";
import { type RollSetup, timeOf } from "../rules/game";
import { medalTimesOf } from "../rules/medals";
import { applesTaken, keysLeft } from "../rules/run";
import { viewOf } from "../view/course-view";
import { coursePicture, ghostPicture } from "../view/pictures";
import { MedalIcon } from "./medal";

const paintApple = tilePicture(tile.apple);
const paintKey = tilePicture(tile.key);

/** The clock, and what has been taken. */
export function Gauges({ director }: { director: RollDirector }): JSX.Element {
  const run = director.gauges.value;

  const { apples, keys } = run.ground;
  const time = timeOf(run);

  return (
    <div class="sheet roll-gauges">
      <strong>{bareSeconds(time, run.isFinished ? 2 : 1)}</strong>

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

/** The times to beat. */
export function Targets({
  setup,
  rival,
}: {
  setup: RollSetup;
  rival?: Holder<RollSetup, RecordedTicks>;
}): JSX.Element {
  const times = medalTimesOf(setup);
  return (
    <ul>
      {times &&
        (["gold", "silver"] as const).map((medal) => (
          <li key={medal}>
            <MedalIcon medal={medal} />
            {seconds(times[medal], 1)}
          </li>
        ))}
      {rival && (
        <li>
          <span role="img" aria-label={i18n.t("Ghost")}>
            <Picture paint={ghostPicture} />
          </span>
          <span>
            {seconds(rival.score)}
            {rival.player.id !== currentPlayer().id && (
              <small>
                <PlayerFace player={rival.player} /> <bdi>{rival.player.name}</bdi>
              </small>
            )}
          </span>
        </li>
      )}
    </ul>
  );
}

/** The whole course, with a dot for the ball. */
export function Overview({ director }: { director: RollDirector }): JSX.Element {
  const { setup } = director.attempt;
  const isTurned = isTallWindow.value;
  const paint = useMemo(() => coursePicture(setup.board, lookFor(setup), isTurned), [setup, isTurned]);
  const view = viewOf(setup.board, isTurned);
  const [x, y] = view.placeOf(director.gauges.value.ball);
  return (
    <div class="overview" style={{ "--shape": view.columns / view.rows }} aria-hidden="true">
      <div>
        <Picture paint={paint} />
        <i style={{ left: `${(100 * x) / view.columns}%`, top: `${(100 * y) / view.rows}%` }} />
      </div>
    </div>
  );
}
