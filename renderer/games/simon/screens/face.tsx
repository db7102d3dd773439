import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { at } from "../../../engine/rules/lists";
import type { Words } from "../../../engine/text/words";
import { bindingOf } from "../../../input/controls";
import { shortcutLabel } from "../../../input/labels";
import { onPress } from "../../../input/press";
import { GhostHand } from "../../../ui/game/coach";
import { isTilting } from "../../../ui/tilt/use-tilt";
import { Icon } from "../../../ui/widgets/icon";
import { controls } from "../controls";
import type { SimonDirector } from "../director";
import { modeLooks } from "../modes";
import { describeLayout, describeStep, lcdLines, padName } from "../narration";
import { challengeIn, duePad, isAdding, isOver, type SimonState, twistsOf } from "../rules/game";

const hubWords: Record<SimonState["phase"], Words> = {
  waiting: () => i18n.t("Pass"),
  watch: () => i18n.t("Watch"),
  turn: () => i18n.t("Go!"),
  slipped: () => i18n.t("Oops"),
  won: () => i18n.t("Win!"),
  lost: () => i18n.t("Oops"),
};

const hubSigns = {
  waiting: "eye",
  watch: "eye",
  turn: "point",
  slipped: "heart",
  won: "star",
  lost: "restart",
} as const;

function hubWord(state: SimonState): string {
  if (challengeIn(state.setup) && state.phase === "waiting") return "";
  if (state.timedOut) return i18n.t("Too late");
  return isAdding(state) ? i18n.t("Add 1") : hubWords[state.phase]();
}

/** The words on the console or on the circuit board's LCD. */
export function Readout({ state, secondsLeft }: { state: SimonState; secondsLeft?: number }): JSX.Element {
  const { hasLcd, needsNoReading } = modeLooks[state.setup.mode];
  if (hasLcd) return <pre class="lcd">{lcdLines(state).join("\n")}</pre>;

  if (needsNoReading)
    return (
      <div class={`hub ${state.phase}`}>
        <Icon name={hubSigns[state.phase]} />
      </div>
    );
  return (
    <div class={`hub ${state.phase}`} aria-hidden="true">
      <strong>{String(state.sequence.length).padStart(2, "0")}</strong>
      {hubWord(state)}
      {secondsLeft !== undefined && (
        <small class="time-left">{i18n.t("{seconds} s", { seconds: secondsLeft })}</small>
      )}
    </div>
  );
}

/** The real buttons, laid over the painted ones. */
export function Face({ director, isCoached }: { director: SimonDirector; isCoached: boolean }): JSX.Element {
  const state = director.shown.value;
  const {
    setup: { mode },
    layout,
  } = state;
  const showing = director.showing.value;
  const { padActions, restartsOnTap, hasLcd, hasResetButton, losesGently } = modeLooks[mode];
  const startsOver = restartsOnTap && director.canRestart.value;
  const [lit, refused] = [director.lit.value, director.refused.value];
  const isRearranged = twistsOf(state.setup).some((twist) => twist === "turning" || twist === "swapping");
  return (
    <div class="tap-anywhere" onClick={() => startsOver && director.restart()}>
      <div class={`face ${hasLcd ? "circuit" : layout.length > 4 ? "six" : "round"}`}>
        {layout.map((pad, place) => {
          const action = at(padActions, place);
          const key = shortcutLabel(bindingOf(controls, action));
          return (
            <button
              key={action}
              type="button"
              class="pad"
              aria-label={padName(mode, pad)}
              aria-pressed={lit.includes(pad)}
              {...onPress(() => director.touchPad(pad), { needsTap: isTilting() })}
            >
              {isCoached && state.phase === "turn" && pad === duePad(state) && (
                <span key={state.position} class="pointing press">
                  <GhostHand />
                </span>
              )}
              {key && <kbd aria-hidden="true">{key}</kbd>}
              {refused?.pad === pad && !(losesGently && isOver(state)) && (
                <span key={refused.number} class="refused">
                  <Icon name="hand" />
                </span>
              )}
            </button>
          );
        })}
        {hasResetButton && (
          <button
            type="button"
            class="reset"
            aria-label={i18n.t("Reset")}
            onClick={() => director.restart()}
          />
        )}
        <Readout state={director.shown.value} secondsLeft={director.secondsLeft.value} />
      </div>
      <p class="unseen" aria-live="assertive">
        {showing
          ? describeStep(mode, showing)
          : isRearranged && state.phase === "turn" && describeLayout(state)}
      </p>
      {director.isFlashing.value && <div class="red-flash" />}
    </div>
  );
}
