import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { simon } from "..";
import { modeOf } from "../../../engine/game";
import { range } from "../../../engine/lists";
import { MoveLog } from "../../../engine/move-log";
import { PanelEnding } from "../../../ui/game/card";
import { GameFrame } from "../../../ui/game/game-frame";
import { menuOf } from "../../../ui/game/playing";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { SimonDirector } from "../director";
import { goalOf, isAdding, isOver, type SimonState } from "../rules/game";
import { statusOf } from "../narration";
import { simonSaves } from "../saves";
import { idOf, simonRules, type SimonSession } from "../session";
import { useAnyKey } from "./any-key";
import { Face } from "./face";
import { helps } from "./help";

export function PlayScreen({ session }: { session: SimonSession }): JSX.Element {
  const director = useMemo(() => new SimonDirector(session), [session]);
  const { setup } = session;
  const state = director.shown.value;
  const canRestart = director.canRestart.value;
  const { best } = simonSaves.recordOf(setup.mode);
  const goal = goalOf(setup);
  useAnyKey(
    setup.mode === "classic" && canRestart && !director.paused.value ? () => director.restart() : undefined,
  );

  return (
    <GameFrame
      game={simon}
      help={helps[setup.mode]}
      director={director}
      id={idOf(setup)}
      title={simon.title}
      subtitle={modeOf(simon, setup.mode)?.label ?? ""}
      status={statusOf(state)}
      back={menuOf(session)}
      timed
      overlay={<Face director={director} />}
    >
      <div class="sheet scores">
        <p class="figure">
          Level <strong>{state.sequence.length}</strong>
        </p>
        <p class="figure">
          Best <strong>{best ?? "-"}</strong>
        </p>
        {goal && (
          <p class="figure">
            Goal <strong>{goal}</strong>
          </p>
        )}
      </div>
      {canRestart ? (
        <Ending director={director} />
      ) : setup.mode === "party" && state.phase === "waiting" ? (
        <PanelEnding title={`Player ${state.player + 1}`}>
          <Seats state={state} />
          <Button primary data-first onClick={() => director.ready()}>
            Ready
          </Button>
        </PanelEnding>
      ) : (
        <Progress state={state} />
      )}
    </GameFrame>
  );
}

function Seats({ state: { setup, player, playersIn } }: { state: SimonState }): JSX.Element {
  return (
    <ul class="seats">
      {range(setup.players).map((seat) => (
        <li key={seat} class={playersIn.includes(seat) ? "" : "out"} aria-current={seat === player}>
          P{seat + 1}
          {!playersIn.includes(seat) && <span class="unseen"> is out</span>}
        </li>
      ))}
    </ul>
  );
}

function Progress({ state }: { state: SimonState }): JSX.Element {
  const { setup, phase, sequence, position } = state;
  const heading = { waiting: "Press C", watch: "Watch", turn: "Repeat", won: "Well done", lost: "Game over" }[
    phase
  ];

  return (
    <div class="sheet ending">
      <h2>{isAdding(state) ? "Add a step" : heading}</h2>
      {setup.mode === "party" && <Seats state={state} />}
      <div class="steps" role="img" aria-label={`${position} of ${sequence.length} repeated`}>
        {sequence.map((_pad, step) => (
          <i key={step} class={step < position ? "done" : ""} />
        ))}
      </div>
      {!isOver(state) && setup.mode === "classic" && (
        <p class="muted">Only the new colour is shown. Press them all, from the first.</p>
      )}
    </div>
  );
}

function Ending({ director }: { director: SimonDirector }): JSX.Element {
  const { setup, state, isNewBest } = director.session;
  const won = setup.mode === "party" ? `Player ${state.player + 1} wins` : "You win";
  const recite = (which: "last" | "best"): void => {
    const game = simonSaves.replays.value[setup.mode]?.[which];
    if (game) director.recite(new MoveLog(simonRules, game.setup, game.moves).state.sequence);
  };
  return (
    <PanelEnding title={state.phase === "won" ? won : "Game over"}>
      <p class="muted">
        {isNewBest && "A new best! "}
        {setup.mode === "classic" && "Any key or tap starts over."}
      </p>
      {setup.mode === "1978" && (
        <div class="pairs">
          <Button onClick={() => recite("last")}>Last</Button>
          <Button onClick={() => recite("best")}>Longest</Button>
        </div>
      )}
      <div class="pairs">
        <Button primary data-first onClick={() => director.restart()}>
          New game
        </Button>
        <Button onClick={() => go(menuOf(director.session))}>Menu</Button>
      </div>
    </PanelEnding>
  );
}
