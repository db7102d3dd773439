import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BackgroundWorker } from "../../../engine/background-worker";
import { type Direction, directionNames } from "../../../engine/direction";
import { at } from "../../../engine/lists";
import type { Stretch } from "../../../engine/tick-recorder";
import { device } from "../../../input/device";
import { isPluggedIn } from "../../../input/gamepad";
import { Card } from "../../../ui/game/card";
import { modeOf, type PlayProps, type ScreenProps } from "../../../ui/game/contract";
import { GameFrame } from "../../../ui/game/game-frame";
import { Keys } from "../../../ui/game/how-to-play";
import { go } from "../../../ui/router";
import { useOptionalTilt } from "../../../ui/tilt/optional-tilt";
import { Button } from "../../../ui/widgets/button";
import { controls, riderActions } from "../controls";
import { CyclesDirector } from "../director";
import { riderName } from "../narration";
import type { RiderJobs } from "../riders/worker";
import type { Match } from "../rules/match";
import { type CyclesSetup, modeText } from "../rules/setup";
import { colourOf } from "../view/neon";
import { CyclesScene } from "../view/scene";
import { sounds } from "../view/sounds";
import { Gauges } from "./gauges";
import { helpFor } from "./help";
import { TouchPads } from "./touch-pad";

export function PlayScreen({ game, attempt }: PlayProps<CyclesSetup, Match, Stretch>): JSX.Element {
  const { scene, worker, director } = useMemo(() => {
    const scene = new CyclesScene(attempt.state.round);
    const worker = new BackgroundWorker<RiderJobs>(
      () => new Worker(new URL("../riders/worker.ts", import.meta.url), { type: "module" }),
    );
    const director = new CyclesDirector(attempt, {
      scene,
      sounds,
      isPluggedIn,
      plan: (question) => worker.run((jobs) => jobs.plan(question)),
    });
    scene.onFrame = (deltaMs) => director.frame(deltaMs);
    return { scene, worker, director };
  }, [attempt]);
  useLayoutEffect(() => () => worker.stop(), [worker]);
  const { setup } = attempt;
  const { people } = director.seating;
  const phase = director.phase.value;

  // The pads come at any touch, but leave only in a countdown: the arena must not resize under a rider.
  const hasPads = useRef(false);
  const usesPointer = device.value === "touch" || device.value === "mouse";
  // Once someone among several has used a finger, another's keys never take the pads away.
  const isTouchShared = useRef(false);
  isTouchShared.current ||= device.value === "touch" && people.length > 1;
  if (usesPointer || phase === "countdown")
    hasPads.current = (usesPointer || isTouchShared.current) && people.length > 0;
  const swipe = useCallback(
    (way: Direction) => people.length === 1 && director.command(at(people, 0), directionNames[way], true),
    [director],
  );

  const tiltControls = useOptionalTilt(game.id, attempt, "edges", people.length === 1 ? swipe : undefined);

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
      timed
      class={people.length === 1 ? "alone" : ""}
      onSwipe={swipe}
      extras={tiltControls}
      overlay={<Overlay game={game} director={director} />}
    >
      <Gauges director={director} />
      {hasPads.current && <TouchPads director={director} />}
    </GameFrame>
  );
}

function Overlay({
  game,
  director,
}: ScreenProps<CyclesSetup> & { director: CyclesDirector }): JSX.Element | null {
  const phase = director.phase.value;
  const { setup, state } = director.attempt;
  if (phase === "racing") return null;
  if (phase === "countdown") {
    const actions = riderActions.slice(0, setup.mode === "arcade" ? undefined : 4);
    return (
      <div class="countdown" aria-hidden="true">
        <strong key={director.countdown.value}>{Math.min(3, director.countdown.value)}</strong>
        {device.value !== "touch" &&
          director.seating.people.map((seat, person) => (
            <p key={seat} style={{ color: colourOf(seat) }}>
              {riderName(seat)}{" "}
              <Keys
                controls={controls}
                actions={actions.map((action) => `${action}-${device.value === "gamepad" ? 0 : person}`)}
              />{" "}
            </p>
          ))}
        {device.value === "gamepad" && director.seating.people.length > 1 && (
          <p>
            <Keys controls={controls} actions={["seat"]} /> {i18n.t("Change seat")}
          </p>
        )}
      </div>
    );
  }
  if (state.winner === undefined || phase !== "over")
    return phase === "slow-motion" ? <p class="slow-motion">{i18n.t("Slow motion")}</p> : null;
  return (
    <Card title={i18n.t("{rider} wins", { rider: riderName(state.winner) })}>
      <p class="final-score">
        {state.scores.map((score, seat) => (
          <b key={seat} style={{ color: colourOf(seat) }}>
            {score}
          </b>
        ))}
      </p>
      <Button primary icon="restart" data-first onClick={() => void game.startFresh(modeText(setup))}>
        {i18n.t("Rematch")}
      </Button>
      <Button icon="home" onClick={() => go("/cycles")}>
        {i18n.t("Menu")}
      </Button>
    </Card>
  );
}
