import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { isCounted } from "../../../engine/attempts/purpose";
import type { Point } from "../../../engine/drawing/paint";
import { currentPlayer } from "../../../engine/players/players";
import { bindingOf } from "../../../input/controls";
import { OutsideButtons } from "../../../levels/library/outside-buttons";
import { Card } from "../../../ui/game/card";
import { pathOf, type ScreenProps } from "../../../ui/game/contract";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Picture } from "../../../ui/widgets/picture";
import { controls } from "../controls";
import { courseIds, isOnTour } from "../course-times";
import { courseSetup } from "../courses";
import type { RollDirector } from "../director";
import { describeGap, describeRace, seconds } from "../narration";
import { outsideLevelOf } from "../own-course";
import type { Rival } from "../rivals";
import { type RollSetup, timeOf } from "../rules/game";
import { targetAfter } from "../rules/medals";
import { applesTaken } from "../rules/run";
import { awardFor } from "../saves";
import { sceneDue } from "../tour";
import { harePicture, paintApple } from "./gauges";
import { MedalIcon, Rosette } from "./medal";
import { paths, wayOut } from "./menus";

interface EndingProps extends ScreenProps<RollSetup> {
  director: RollDirector;
  /** Whose ghosts rolled along. */
  rivals: readonly Rival[];
  /** The card is placed so as not to hide the hedgehog. */
  ballInField: Point;
}

function courseAfter(courseId: string): string | undefined {
  const next = courseIds[courseIds.indexOf(courseId) + 1];
  return next !== undefined && isOnTour(next) === isOnTour(courseId) ? next : undefined;
}

export function Ending({ game, director, rivals, ballInField: [x, y] }: EndingProps): JSX.Element {
  const { setup, state, isNewBest, purpose } = director.attempt;
  const [time, key] = [timeOf(state), game.recordKeyOf(setup)];
  const { medal, hasRosette } = awardFor(state, setup);
  const back = wayOut(game, director.attempt);
  const following =
    setup.mode === "course" && back.label === undefined ? courseAfter(setup.courseId) : undefined;
  const scene = setup.mode === "course" && back.label === undefined ? sceneDue() : undefined;
  const { best, won } = game.recordOf(key);
  const { length: count } = state.ground.apples;
  const prize = targetAfter(time, setup)?.prize;
  const rival = rivals.find(({ player }) => player && player.id !== currentPlayer().id);
  return (
    <Card
      title={seconds(time)}
      class={`roll-ending ${x > 0.5 ? "to-left" : "to-right"} ${y > 0.5 ? "to-top" : "to-bottom"}`}
    >
      <div class="prizes">
        <MedalIcon medal={medal} />
        {hasRosette && <Rosette />}
      </div>
      {won > 1 && best && (
        <p class="best">
          {isNewBest ? i18n.t("A new best!") : i18n.t("Your best is {time}.", { time: seconds(best.score) })}
        </p>
      )}
      <p class="next-target">
        {prize === "pilot"
          ? setup.rulesVersion > 1 && <Picture paint={harePicture} />
          : prize && <MedalIcon medal={prize} />}
        {describeGap(time, setup)}
      </p>
      {count > 0 && !hasRosette && (
        <p class="next-target">
          <Picture paint={paintApple} />
          {i18n.t("{taken} of {count}. Take them all for a rosette.", { taken: applesTaken(state), count })}
        </p>
      )}
      {rival?.player && <p>{describeRace(time, rival.player.name, rival.time)}</p>}
      {scene !== undefined ? (
        <Button primary icon="star" data-first onClick={() => go(paths.scene(scene))}>
          {i18n.t("Open your present")}
        </Button>
      ) : following ? (
        <Button primary icon="play" data-first onClick={() => void game.start(courseSetup(following))}>
          {i18n.t("Next course")}
        </Button>
      ) : (
        <Button primary icon="back" data-first onClick={() => go(back.path)}>
          {back.label ?? i18n.t("All courses")}
        </Button>
      )}
      <div class="pairs">
        <Button icon="restart" shortcut={bindingOf(controls, "retry")} onClick={() => director.retry()}>
          {i18n.t("Retry")}
        </Button>
        {isCounted(purpose) && game.hasReplay(key, "last") && (
          <Button icon="eye" onClick={() => go(`${pathOf(game)}/replay/${key}/last`)}>
            {i18n.t("Replay")}
          </Button>
        )}
      </div>
      <OutsideButtons level={outsideLevelOf(setup)} />
    </Card>
  );
}
