import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { at, range } from "../../../engine/rules/lists";
import { Icon } from "../../../ui/widgets/icon";
import { milestones, type SimonDirector } from "../director";
import { modeLooks } from "../modes";
import { describeTwist } from "../names";
import { describeStep } from "../narration";
import type { Pad } from "../rules/challenges";
import {
  challengeIn,
  dueSteps,
  fullHearts,
  goalOf,
  isAdding,
  isOver,
  type SimonState,
  twistsOf,
} from "../rules/game";
import { modeRules } from "../rules/modes";
import { tonesOf } from "../view/console";
import { TwistSign } from "./twist-sign";

export function Seats({ state: { setup, player, playersIn } }: { state: SimonState }): JSX.Element {
  return (
    <ul class="seats">
      {range(setup.players).map((seat) => (
        <li key={seat} class={playersIn.includes(seat) ? "" : "out"} aria-current={seat === player}>
          <span aria-hidden={!playersIn.includes(seat)}>{i18n.t("P{seat}", { seat: seat + 1 })}</span>
          {!playersIn.includes(seat) && (
            <span class="unseen">{i18n.t("Player {seat} is out.", { seat: seat + 1 })}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The hearts, and a balloon for each round on the way to the goal. It needs no reading. */
export function HeartsAndBalloons({
  state: { setup, hearts, sequence, phase },
}: {
  state: SimonState;
}): JSX.Element {
  const first = challengeIn(setup)?.from ?? 1;
  const [done, rounds] = [
    sequence.length - first + Number(phase === "won"),
    (goalOf(setup) ?? first) - first + 1,
  ];
  return (
    <div class="sheet scores journey">
      <p
        class="hearts"
        role="img"
        aria-label={i18n.t("{hearts, plural, one {# heart} other {# hearts}} left", { hearts })}
      >
        {range(fullHearts).map((heart) => (
          <span key={heart} class={heart < hearts ? "full" : ""}>
            <Icon name="heart" />
          </span>
        ))}
      </p>
      <p
        class="balloons"
        role="img"
        aria-label={i18n.t("{done} of {rounds, plural, other {# rounds}}", { done, rounds })}
      >
        {range(rounds).map((round) => (
          <svg
            key={round}
            class={round < done ? "full" : ""}
            viewBox="0 0 24 40"
            style={{ "--ink": tonesOf((round % 6) as Pad)[2] }}
          >
            <path d="M12 25C-4 14 3 2 12 2s16 12 0 23l-2 3h4zM12 28q-4 5 0 11" />
          </svg>
        ))}
      </p>
    </div>
  );
}

/** The level in figures, and as a row of lamps on the way to the goal or the next milestones. */
export function Scores({ state, best }: { state: SimonState; best?: number }): JSX.Element {
  const [level, goal] = [state.sequence.length, goalOf(state.setup)];
  const done = goal && state.phase === "won" ? level : level - 1;
  const figures = [
    [i18n.t("Level"), level],
    [i18n.t("Best"), best],
    [i18n.t("Goal"), goal],
  ] as const;
  const lamps = range(goal ?? 20).map((lamp) => lamp + 1 + (goal ? 0 : Math.floor((level - 1) / 20) * 20));
  return (
    <div class="sheet scores">
      <div class="figures">
        {figures.map(
          ([label, value]) =>
            value !== undefined && (
              <p key={label} class="figure">
                {label} <strong>{value}</strong>
              </p>
            ),
        )}
      </div>
      <div class="lamps" aria-hidden="true">
        {lamps.map((round) => (
          <i key={round} class={round <= done ? "done" : round === level ? "now" : ""}>
            {round === best ? <Icon name="trophy" /> : milestones.includes(round) && <Icon name="star" />}
          </i>
        ))}
      </div>
    </div>
  );
}

/** The whole sequence, once, for a player who expects to be shown all of it again. */
function OnlyTheNewOne({ state: { setup, sequence, position } }: { state: SimonState }): JSX.Element {
  return (
    <ol class="only-new">
      {sequence.map((step, index) => (
        <li
          key={index}
          class={index < position ? "done" : ""}
          style={{ "--pad": tonesOf(at(step.pads, 0))[2] }}
        >
          <b>{describeStep(setup.mode, step)}</b>
          {index < sequence.length - 1 ? i18n.t("From memory") : i18n.t("New")}
        </li>
      ))}
    </ol>
  );
}

export function Progress({
  director,
  isCoached,
}: {
  director: SimonDirector;
  isCoached: boolean;
}): JSX.Element {
  const state = director.shown.value;
  const { setup, phase, position } = state;
  const { startHeading, reminder } = modeLooks[setup.mode];
  const [isRepeat, feat] = [director.isRepeat.value, director.feat.value];
  // During playback every step is counted, or the count would give away how many are crossed out.
  const { length } = phase === "turn" ? dueSteps(state) : state.sequence;
  const heading = {
    waiting: startHeading(),
    watch: i18n.t("Watch"),
    turn: i18n.t("Repeat"),
    slipped: i18n.t("Once more"),
    won: i18n.t("Well done"),
    lost: i18n.t("Game over"),
  }[phase];
  return (
    <div class="sheet ending">
      <h2>{isAdding(state) ? i18n.t("Add a step") : heading}</h2>
      {modeRules[setup.mode].hasTurns && <Seats state={state} />}
      {isCoached && reminder && !isOver(state) ? (
        <OnlyTheNewOne state={state} />
      ) : (
        <div
          class="steps"
          role="img"
          aria-label={i18n.t("{position} of {length} repeated", { position, length })}
        >
          {range(length).map((step) => (
            <i key={step} class={step < position ? "done" : ""} />
          ))}
        </div>
      )}
      <div aria-live="polite">
        {feat !== undefined && !isOver(state) && (
          <p key={feat} class="feat">
            <Icon name={feat === "best" ? "trophy" : "star"} />
            {feat === "best" ? i18n.t("Past your best!") : i18n.t("{feat} in a row!", { feat })}
          </p>
        )}
      </div>
      {twistsOf(setup).map((twist) => (
        <p key={twist} class="twist-note">
          <TwistSign twist={twist} /> {describeTwist(twist)}
        </p>
      ))}
      {isRepeat && <p>{i18n.t("The round starts again.")}</p>}
      {!isOver(state) && feat === undefined && reminder && <p class="muted">{reminder()}</p>}
    </div>
  );
}
