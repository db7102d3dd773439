import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { purposeOfRetry } from "../../../engine/attempts/purpose";
import { faceOf } from "../../../engine/players/faces";
import { allPlayers, currentPlayer } from "../../../engine/players/players";
import type { Holder } from "../../../engine/results/holders";
import type { RecordedTicks } from "../../../engine/rules/tick-recorder";
import { keepAwake } from "../../../engine/system/keep-awake";
import { systemClock } from "../../../engine/time/clock";
import { bindingOf } from "../../../input/controls";
import { device } from "../../../input/device";
import { strongestStick } from "../../../input/gamepad";
import { TrayTilt } from "../../../input/tilt/tray-tilt";
import { paintWalker } from "../../../levels/art/hedgehog";
import { OutsideButtons } from "../../../levels/library/outside-buttons";
import { wayBack } from "../../../levels/way-back";
import type { PlayProps } from "../../../ui/game/contract";
import { GameFrame } from "../../../ui/game/game-frame";
import { TiltChoice } from "../../../ui/tilt/tilt-choice";
import { type GameTilt, useTilt } from "../../../ui/tilt/use-tilt";
import { Button } from "../../../ui/widgets/button";
import { Picture } from "../../../ui/widgets/picture";
import { isTallWindow } from "../../../ui/window-state";
import { CombinedTilt } from "../combined-tilt";
import { controls } from "../controls";
import { courseIds, numberOf, setOf } from "../course-times";
import { lookFor } from "../courses";
import { RollDirector } from "../director";
import { courseName, describeRun, setNames } from "../narration";
import { outsideLevelOf } from "../own-course";
import type { RollSetup } from "../rules/game";
import type { Run } from "../rules/run";
import { awards, options } from "../saves";
import { isSmall } from "../view/camera";
import { viewOf } from "../view/course-view";
import { RollScene } from "../view/scene";
import { sounds } from "../view/sounds";
import { DragStick } from "./drag-stick";
import { Ending } from "./ending";
import { Gauges, Overview, Targets } from "./gauges";
import { help } from "./help";
import { LaneCoach } from "./lane-coach";
import { LevelCall } from "./level-call";

type Props = PlayProps<RollSetup, Run, RecordedTicks>;

function assemble({ game, attempt }: Props): {
  scene: RollScene;
  sensor: TrayTilt;
  tiltInput: CombinedTilt;
  director: RollDirector;
} {
  const { setup, state, purpose } = attempt;
  const scene = new RollScene(lookFor(setup), { run: state, place: state.ball, trace: [] });
  const sensor = new TrayTilt();
  const tiltInput = new CombinedTilt({
    stick: strongestStick,
    sensor,
    isGentle: () => options.value.isGentle,
  });
  const director = new RollDirector(attempt, {
    scene,
    sounds,
    tiltInput,
    clock: systemClock,
    recentre: sensor.recentre,
    retry: () => void game.start(setup, purposeOfRetry(purpose)),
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
  return startPrompt(tilt);
}

function subtitleOf(setup: RollSetup): string {
  if (setup.mode === "board") return setup.author ? i18n.t("by {author}", { author: setup.author }) : "";
  return i18n.t("{set}, course {number}", {
    set: setNames()[setOf(setup.courseId)],
    number: numberOf(setup.courseId),
  });
}

export function PlayScreen({ game, attempt }: Props): JSX.Element {
  const { scene, sensor, tiltInput, director } = useMemo(() => assemble({ game, attempt }), [attempt]);
  const { setup } = attempt;
  const tilt = useTilt({ gameId: game.id, attempt, control: sensor, atFirst: "on", isTimed: true });
  const phase = director.phase.value;
  const isFirstEver =
    setup.mode === "course" && setup.courseId === courseIds[0] && !awards.value[setup.courseId];
  const [rival, setRival] = useState<Holder<RollSetup, RecordedTicks>>();
  const view = viewOf(setup.board, isTallWindow.value);
  // A tall window's panel is too low for a turned course, so its overview stands beside the field.
  const hasStrip = isTallWindow.value && !isSmall(view);

  useEffect(() => (phase === "rolling" ? keepAwake() : undefined), [phase]);
  useEffect(() => {
    const { ghost } = options.value;
    if (ghost === "none") return;
    void game
      .holdersOf(game.recordKeyOf(setup), ghost === "mine" ? [currentPlayer()] : allPlayers())
      .then(([holder]) => {
        director.raceAgainst(holder?.recording);
        setRival(holder);
        if (holder) scene.nameGhost(faceOf(holder.player));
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
      timed
      back={wayBack(game, attempt).path}
      extras={
        <>
          <TiltChoice tilt={tilt} />
          {phase !== "over" && <OutsideButtons level={outsideLevelOf(setup)} />}
        </>
      }
      class={`roll set-${lookFor(setup)} ${hasStrip ? "with-strip" : ""}`}
      overlay={
        phase === "over" ? (
          <Ending game={game} director={director} rival={rival} />
        ) : (
          <>
            <DragStick tiltInput={tiltInput} />
            {hasStrip && <Overview director={director} />}
            {phase === "ready" && isFirstEver && <LaneCoach view={view} start={attempt.state.ball} />}
            {phase === "ready" && <LevelCall tilt={tilt} />}
            {phase === "resuming" && (
              <p class="sheet call" aria-hidden="true">
                {statusOf(director, tilt)}
              </p>
            )}
          </>
        )
      }
    >
      <Gauges director={director} />
      <div class="sheet targets">
        {!isTallWindow.value && <Overview director={director} />}
        <Targets setup={setup} rival={rival} />
      </div>
      <div class="roll-tools">
        {phase !== "over" && (
          <Button icon="restart" shortcut={bindingOf(controls, "retry")} onClick={() => director.retry()}>
            {i18n.t("Retry")}
          </Button>
        )}
      </div>
      <Picture paint={paintWalker} />
    </GameFrame>
  );
}
