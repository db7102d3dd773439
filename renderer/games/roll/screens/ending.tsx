import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { currentPlayer } from "../../../engine/players/players";
import type { Holder } from "../../../engine/results/holders";
import type { RecordedTicks } from "../../../engine/rules/tick-recorder";
import { sentences } from "../../../engine/text/words";
import { bindingOf } from "../../../input/controls";
import { OutsideButtons } from "../../../levels/library/outside-buttons";
import { wayBack } from "../../../levels/way-back";
import { Card } from "../../../ui/game/card";
import type { ScreenProps } from "../../../ui/game/contract";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Picture } from "../../../ui/widgets/picture";
import { isTallWindow } from "../../../ui/window-state";
import { controls } from "../controls";
import { courseIds } from "../course-times";
import { courseSetup, lookFor } from "../courses";
import type { RollDirector } from "../director";
import { describeGap, describeRace, seconds } from "../narration";
import { outsideLevelOf } from "../own-course";
import { type RollSetup, timeOf } from "../rules/game";
import { awardFor } from "../saves";
import { coursePicture } from "../view/pictures";
import { MedalIcon, Rosette } from "./medal";

interface EndingProps extends ScreenProps<RollSetup> {
  director: RollDirector;
  /** Whose ghost rolled along. */
  rival: Holder<RollSetup, RecordedTicks> | undefined;
}

export function Ending({ game, director, rival }: EndingProps): JSX.Element {
  const { setup, state, isNewBest } = director.attempt;
  const { medal, hasRosette } = awardFor(state, setup);
  const isTurned = isTallWindow.value;
  const paint = useMemo(
    () => coursePicture(setup.board, lookFor(setup), isTurned, director.trace),
    [isTurned],
  );
  const back = wayBack(game, director.attempt);
  const following =
    setup.mode === "course" && back.label === undefined
      ? courseIds[courseIds.indexOf(setup.courseId) + 1]
      : undefined;
  const { best } = game.recordOf(game.recordKeyOf(setup));
  return (
    <Card title={seconds(timeOf(state))} class="roll-ending">
      <div class="prizes">
        <MedalIcon medal={medal} />
        {hasRosette && <Rosette />}
        <p>
          <b>
            {isNewBest
              ? i18n.t("A new best!")
              : best && i18n.t("Your best is {time}.", { time: seconds(best.score) })}
          </b>
          {sentences(
            describeGap(timeOf(state), setup),
            rival !== undefined &&
              rival.player.id !== currentPlayer().id &&
              describeRace(timeOf(state), rival.player.name, rival.score),
          )}
        </p>
      </div>
      <Picture paint={paint} />
      <div class="pairs">
        <Button icon="restart" shortcut={bindingOf(controls, "retry")} onClick={() => director.retry()}>
          {i18n.t("Retry")}
        </Button>
        {following ? (
          <Button primary icon="play" data-first onClick={() => void game.start(courseSetup(following))}>
            {i18n.t("Next course")}
          </Button>
        ) : (
          <Button primary icon="back" data-first onClick={() => go(back.path)}>
            {back.label ?? i18n.t("All courses")}
          </Button>
        )}
      </div>
      <OutsideButtons level={outsideLevelOf(setup)} />
    </Card>
  );
}
