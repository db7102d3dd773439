import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { purposeOfRetry } from "../../../engine/attempts/purpose";
import type { RecordedTicks } from "../../../engine/rules/tick-recorder";
import { keepAwake } from "../../../engine/system/keep-awake";
import { clearPassingNotices } from "../../../engine/system/notices";
import { sentences } from "../../../engine/text/words";
import { systemClock } from "../../../engine/time/clock";
import { device } from "../../../input/device";
import { strongestStick } from "../../../input/gamepad";
import { TrayTilt } from "../../../input/tilt/tray-tilt";
import { tile } from "../../../levels/board/board";
import { OutsideButtons } from "../../../levels/library/outside-buttons";
import type { PlayProps } from "../../../ui/game/contract";
import { GameFrame } from "../../../ui/game/game-frame";
import { go } from "../../../ui/router";
import { TiltChoice } from "../../../ui/tilt/tilt-choice";
import { type GameTilt, useTilt } from "../../../ui/tilt/use-tilt";
import { IconButton } from "../../../ui/widgets/button";
import { CombinedTilt } from "../combined-tilt";
import { lookFor } from "../courses";
import { ballIn, describeTurn, rivalsIn, TurnEnding, useTurn } from "../cup/in-play";
import { RollDirector } from "../director";
import { courseName, describeRun, spotOf } from "../narration";
import { outsideLevelOf } from "../own-course";
import { noteFinish, provenTimes } from "../proofs";
import { ghostOf, type Rival, rivalsOn, storedHareRun } from "../rivals";
import { type RollSetup, timeOf } from "../rules/game";
import type { Run } from "../rules/run";
import { routeOf } from "../run-tracker";
import { options } from "../saves";
import { chosenBall, lookOfBall } from "../tour";
import { lookOf } from "../view/looks/list";
import { rumbleOn } from "../view/rumble";
import { RollScene } from "../view/scene";
import { DragStick } from "./drag-stick";
import { Ending } from "./ending";
import { Gauges, Targets } from "./gauges";
import { help } from "./help";
import { Lessons } from "./lessons";
import { LevelCall } from "./level-call";
import { paths, wayOut } from "./menus";
import { Overview } from "./overview";

type Props = PlayProps<RollSetup, Run, RecordedTicks>;

function assemble({ game, attempt }: Props): {
  scene: RollScene;
  sensor: TrayTilt;
  tiltInput: CombinedTilt;
  director: RollDirector;
} {
  const { setup, purpose } = attempt;
  const ball = ballIn(setup.turn) ?? lookOfBall(chosenBall());
  const scene = new RollScene(setup, lookFor(setup), ball);
  const sensor = new TrayTilt();
  const tiltInput = new CombinedTilt({
    stick: strongestStick,
    sensor,
    isGentle: () => options.value.isGentle,
  });
  const director = new RollDirector(attempt, {
    scene,
    startRumble: () => rumbleOn(lookOf(lookFor(setup)), ball),
    tiltInput,
    clock: systemClock,
    recentre: sensor.recentre,
    // A turn in a cup cannot be run again. On a course with no Hare's time, this finish may have set the medals.
    retry: () =>
      setup.turn
        ? go(paths.cup)
        : void game.start(
            setup.pilotTime === null ? { ...setup, ...provenTimes(setup) } : setup,
            purposeOfRetry(purpose),
          ),
  });
  scene.onFrame = (deltaMs) => director.frame(deltaMs);
  return { scene, sensor, tiltInput, director };
}

function startPrompt({ steers, control }: GameTilt): string {
  if (steers && control.isWaitingForLevel.value) return i18n.t("Hold the tablet level to start.");
  if (steers) return i18n.t("Tip the tablet to roll.");
  if (device.value === "gamepad") return i18n.t("Push the stick to roll.");
  if (device.value === "touch") return i18n.t("Put a finger down and drag it to roll.");
  return i18n.t("Hold a direction key, or drag with the mouse, to roll.");
}

function statusOf({ phase, news, gauges }: RollDirector, tilt: GameTilt): string {
  if (phase.value === "resuming") return i18n.t("Get ready.");
  if (phase.value !== "ready") return describeRun(gauges.peek(), news.value);
  const { keys, board } = gauges.peek().ground;
  const count = board.tiles.includes(tile.gate) ? keys.length : 0;
  return sentences(
    startPrompt(tilt),
    count > 0 &&
      i18n.t("{count, plural, one {Find the key to open the gate.} other {Find # keys to open the gate.}}", {
        count,
      }),
  );
}

function subtitleOf(setup: RollSetup): string {
  if (setup.mode === "board") return setup.author ? i18n.t("by {author}", { author: setup.author }) : "";
  return setup.turn ? describeTurn(setup.turn) : spotOf(setup.courseId);
}

/** Shows a long course once, before a player's first run on it. Any press skips that. */
function flyOverFirst({ game, attempt }: Props, scene: RollScene): (() => void) | undefined {
  const { setup, state, purpose } = attempt;
  const key = game.recordKeyOf(setup);
  const isKnown = !setup.turn && game.hasReplay(key, "last");
  if (state.steps > 0 || purpose.kind === "test" || isKnown) return undefined;
  const [run, { ground }] = [storedHareRun(setup), state];
  scene.flyAlong(
    run ? routeOf(setup, [run]) : [ground.start, ground.flag].map((cell) => ground.centreOf(cell)),
  );
  const listening = new AbortController();
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => scene.skipFlyOver(), { signal: listening.signal });
  return () => listening.abort();
}

export function PlayScreen({ game, attempt }: Props): JSX.Element {
  const { scene, sensor, tiltInput, director } = useMemo(() => assemble({ game, attempt }), [attempt]);
  const { setup } = attempt;
  const tilt = useTilt({ gameId: game.id, attempt, control: sensor, atFirst: "on", isTimed: true });
  const phase = director.phase.value;
  const [rivals, setRivals] = useState<Rival[]>([]);

  useTurn(attempt, tilt);
  useLayoutEffect(() => flyOverFirst({ game, attempt }, scene), [scene]);
  useEffect(() => {
    if (phase === "rolling" || phase === "cheering") clearPassingNotices();
    return phase === "rolling" ? keepAwake() : undefined;
  }, [phase]);
  useEffect(() => {
    if (phase !== "cheering") return;
    // The speed may have been slower for only a part of the run.
    const wasHelped = game.attempts().some(({ id, helped }) => id === attempt.id && helped);
    if (!wasHelped) noteFinish(setup, timeOf(attempt.state));
  }, [phase]);
  useEffect(() => {
    void Promise.resolve(setup.turn ? rivalsIn(setup.turn) : rivalsOn(game, setup)).then((found) => {
      director.raceAgainst(found.map((rival) => ghostOf(rival, setup)));
      setRivals(found);
    });
  }, [director]);

  return (
    <GameFrame
      game={game}
      attempt={attempt}
      help={help()}
      scene={scene}
      director={director}
      onRestart={() => director.retry()}
      title={courseName(setup)}
      subtitle={subtitleOf(setup)}
      status={statusOf(director, tilt)}
      showsStatus={phase === "ready" || phase === "resuming"}
      timed
      back={wayOut(game, attempt).path}
      inBar={
        <IconButton icon="restart" class="retry" label={i18n.t("Retry")} onClick={() => director.retry()} />
      }
      onPauseCard={
        <>
          <TiltChoice tilt={tilt} />
          {phase !== "over" && <OutsideButtons level={outsideLevelOf(setup)} />}
        </>
      }
      class={`roll is-${attempt.paused.value ? "paused" : phase}`}
      overlay={
        phase === "over" && setup.turn ? (
          <TurnEnding attempt={attempt} turn={setup.turn} />
        ) : phase === "over" ? (
          <Ending game={game} director={director} rivals={rivals} ballInField={scene.ballInField} />
        ) : (
          <>
            <DragStick tiltInput={tiltInput} />
            {scene.isLong && <Overview director={director} scene={scene} />}
            {phase === "ready" && !scene.isFlying.value && <Lessons setup={setup} scene={scene} />}
            {phase === "ready" && <LevelCall tilt={tilt} />}
          </>
        )
      }
    >
      {phase === "ready" ? (
        <Targets setup={setup} rivals={rivals} />
      ) : (
        phase !== "over" && <Gauges director={director} />
      )}
    </GameFrame>
  );
}
