import type { JSX } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";
import { cycles } from "..";
import { type Direction, directionNames } from "../../../engine/direction";
import { modeOf } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { device } from "../../../input/device";
import { Card } from "../../../ui/game/card";
import { GameFrame } from "../../../ui/game/game-frame";
import { Keys } from "../../../ui/game/how-to-play";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { controls, riderActions } from "../controls";
import { CyclesDirector } from "../director";
import { riderNames } from "../narration";
import { modeText } from "../rules/setup";
import type { CyclesSession } from "../session";
import { colourOf } from "../view/neon";
import { Gauges } from "./gauges";
import { helpFor } from "./help";
import { TouchPads } from "./touch-pad";

export function PlayScreen({ session }: { session: CyclesSession }): JSX.Element {
  const director = useMemo(() => new CyclesDirector(session), [session]);
  const { setup } = session;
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

  return (
    <GameFrame
      game={cycles}
      help={helpFor(setup)}
      director={director}
      id={{ game: "cycles", mode: modeText(setup), seed: setup.seed }}
      title={cycles.title}
      subtitle={`${modeOf(cycles, setup.mode)?.label}, first to ${setup.target}`}
      status={director.status.value}
      timed
      class={people.length === 1 ? "alone" : ""}
      onSwipe={swipe}
      overlay={<Overlay director={director} />}
    >
      <Gauges director={director} />
      {hasPads.current && <TouchPads director={director} />}
    </GameFrame>
  );
}

function Overlay({ director }: { director: CyclesDirector }): JSX.Element | null {
  const phase = director.phase.value;
  const { setup, state } = director.session;
  if (phase === "racing") return null;
  if (phase === "countdown") {
    const actions = riderActions.slice(0, setup.mode === "arcade" ? undefined : 4);
    return (
      <div class="countdown" aria-hidden="true">
        <strong key={director.count.value}>{Math.min(3, director.count.value)}</strong>
        {device.value !== "touch" &&
          director.seating.people.map((seat, person) => (
            <p key={seat} style={{ color: colourOf(seat) }}>
              {riderNames[seat]}{" "}
              <Keys
                controls={controls}
                actions={actions.map((action) => `${action}-${device.value === "gamepad" ? 0 : person}`)}
              />
            </p>
          ))}
      </div>
    );
  }
  if (state.winner === undefined || phase !== "over")
    return phase === "slow-motion" ? <p class="slow-motion">Slow motion</p> : null;
  return (
    <Card title={`${riderNames[state.winner]} wins`}>
      <p class="final-score">
        {state.scores.map((score, seat) => (
          <b key={seat} style={{ color: colourOf(seat) }}>
            {score}
          </b>
        ))}
      </p>
      <Button primary icon="restart" data-first onClick={() => director.restart()}>
        Rematch
      </Button>
      <Button icon="home" onClick={() => go("/cycles")}>
        Menu
      </Button>
    </Card>
  );
}
