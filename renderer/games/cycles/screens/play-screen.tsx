import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BoardFit } from "../../../engine/drawing/board-fit";
import type { Point } from "../../../engine/drawing/paint";
import { type Direction, directionNames } from "../../../engine/rules/direction";
import { at } from "../../../engine/rules/lists";
import type { RecordedTicks } from "../../../engine/rules/tick-recorder";
import { BackgroundWorker } from "../../../engine/system/background-worker";
import { device } from "../../../input/device";
import { isPluggedIn } from "../../../input/gamepad";
import { onPress } from "../../../input/press";
import { modeOf, type PlayProps, type ScreenProps } from "../../../ui/game/contract";
import { GameFrame } from "../../../ui/game/game-frame";
import { Keys } from "../../../ui/game/how-to-play";
import { useOptionalTilt } from "../../../ui/tilt/optional-tilt";
import { Icon } from "../../../ui/widgets/icon";
import { Picture } from "../../../ui/widgets/picture";
import { isTallWindow } from "../../../ui/window-state";
import { controls } from "../controls";
import { CyclesDirector } from "../director";
import { describeRival, describeTip } from "../narration";
import type { RiderJobs } from "../riders/jobs";
import { isMatchPoint, type Match } from "../rules/match";
import { cyclesModes } from "../rules/modes";
import type { Round } from "../rules/round";
import { type CyclesSetup, isArmed, rivalIn, rivals } from "../rules/setup";
import { portraits } from "../view/portraits";
import { CyclesScene } from "../view/scene";
import { sounds } from "../view/sounds";
import { Gauges } from "./gauges";
import { helpFor } from "./help";
import { Podium, rematch, wayBackFrom } from "./podium";
import { TouchPads } from "./touch-pad";

export function PlayScreen({ game, attempt }: PlayProps<CyclesSetup, Match, RecordedTicks>): JSX.Element {
  const { scene, worker, director } = useMemo(() => {
    const scene = new CyclesScene(attempt.setup, attempt.state.round);
    const worker = new BackgroundWorker<RiderJobs>(
      () => new Worker(new URL("../riders/worker.ts", import.meta.url), { type: "module" }),
    );
    const director = new CyclesDirector(attempt, {
      scene,
      sounds,
      isFirstMatch: cyclesModes.every((mode) => !isArmed({ mode }) || game.recordOf(mode).played === 0),
      isPluggedIn,
      plan: (question) => worker.run((jobs) => jobs.plan(question)),
      playOn: (round) => worker.run((jobs) => jobs.playOn(round, attempt.setup.seats)),
    });
    scene.onFrame = (deltaMs) => director.frame(deltaMs);
    return { scene, worker, director };
  }, [attempt]);
  useLayoutEffect(() => () => worker.stop(), [worker]);
  const { setup } = attempt;
  const { people } = director.seating;
  const phase = director.phase.value;

  // Once someone among several has used a finger, another's keys never take the pads away.
  const isTouchShared = useRef(false);
  isTouchShared.current ||= device.value === "touch" && people.length > 1;
  const hasPads = device.value === "touch" || device.value === "mouse" || isTouchShared.current;
  const steer = useCallback(
    (way: Direction, isTilt = false) =>
      people.length === 1 && director.command(at(people, 0), directionNames[way], true, isTilt),
    [director],
  );

  const tip = phase === "racing" ? director.tip.value : undefined;
  const tiltControls = useOptionalTilt(
    game.id,
    director,
    "edges",
    people.length === 1 ? (way) => steer(way, true) : undefined,
  );

  return (
    <GameFrame
      game={game}
      attempt={attempt}
      scene={scene}
      help={helpFor(setup)}
      director={director}
      title={game.title()}
      subtitle={i18n.t("{mode}, first to {target}", {
        mode: modeOf(game, setup.mode)?.label(),
        target: setup.target,
      })}
      status={director.status.value}
      showsStatus={phase === "crash" || phase === "slow-motion"}
      timed
      class={people.length === 1 ? "alone" : "shared"}
      back={wayBackFrom(setup)}
      onRestart={() => rematch(game, setup)}
      onSwipe={steer}
      inBar={
        <>
          <Gauges director={director} />
          {tiltControls.inBar}
        </>
      }
      onPauseCard={tiltControls.onPauseCard}
      overlay={
        <>
          {hasPads && phase !== "over" && <TouchPads director={director} />}
          {tip && (
            <p class="first-tip" aria-live="polite">
              {describeTip(tip)}
            </p>
          )}
          <Overlay game={game} director={director} />
        </>
      }
    />
  );
}

function Overlay({
  game,
  director,
}: ScreenProps<CyclesSetup> & { director: CyclesDirector }): JSX.Element | null {
  const phase = director.phase.value;
  const { state } = director.attempt;
  if (director.canSkip.value)
    return (
      <button type="button" class="button skip" {...onPress(() => director.skip())}>
        {i18n.t("Skip")} <Icon name="next" />
      </button>
    );
  if (phase === "countdown") {
    const rival = rivalIn(state.setup);
    const [left, top] = clearSpot(director.gauges.value);
    return (
      <div class="countdown" style={{ left: `${left * 100}%`, top: `${top * 100}%` }} aria-hidden="true">
        <strong key={director.countdown.value}>{Math.min(3, director.countdown.value)}</strong>
        {rival && state.round.tick === 0 && (
          <p class="rival-tip">
            <Picture paint={portraits[rivals.indexOf(rival)]} /> {describeRival(rival)}
          </p>
        )}
        {isMatchPoint(state) && <p>{i18n.t("Match point")}</p>}
        {device.value === "gamepad" && director.seating.people.length > 1 && (
          <p>
            <Keys controls={controls} actions={["seat"]} /> {i18n.t("Change seat")}
          </p>
        )}
      </div>
    );
  }
  if (phase === "slow-motion") return <p class="slow-motion">{i18n.t("Slow motion")}</p>;
  return phase === "over" && state.winner !== undefined ? (
    <Podium game={game} match={state} winner={state.winner} hasWonPrize={director.hasWonPrize} />
  ) : null;
}

/** Where the countdown hides no rider, as shares of the field. */
function clearSpot(round: Round): Point {
  const fit = new BoardFit(round, round, 0, isTallWindow.value);
  const riders = round.riders.filter(({ isOut }) => !isOut).map(({ cell }) => fit.seenAt(cell));
  const clearance = ([x, y]: Point): number =>
    Math.min(0.3, ...riders.map(([column, row]) => Math.hypot(column / fit.columns - x, row / fit.rows - y)));
  const spots: Point[] = [
    [0.5, 0.5],
    [0.2, 0.3],
    [0.8, 0.3],
    [0.2, 0.7],
    [0.8, 0.7],
  ];
  return at(
    spots.sort((a, b) => clearance(b) - clearance(a)),
    0,
  );
}
