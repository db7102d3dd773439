import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { at } from "../../../engine/lists";
import type { Words } from "../../../engine/words";
import { bindingOf } from "../../../input/controls";
import { shortcutLabel } from "../../../input/labels";
import { onPress } from "../../../input/press";
import { Icon } from "../../../ui/widgets/icon";
import { controls, padActions } from "../controls";
import type { SimonDirector } from "../director";
import { lcdLines, padNames } from "../narration";
import { isAdding, type Pad, type SimonState } from "../rules/game";

const hubWords: Record<SimonState["phase"], Words> = {
  waiting: () => i18n.t("Pass"),
  watch: () => i18n.t("Watch"),
  turn: () => i18n.t("Go!"),
  won: () => i18n.t("Win!"),
  lost: () => i18n.t("Oops"),
};

function hubWord(state: SimonState): string {
  if (state.timedOut) return i18n.t("Too late");
  return isAdding(state) ? i18n.t("Add 1") : hubWords[state.phase]();
}

/** The words on the console or on the circuit board's LCD. */
export function Readout({ state, secondsLeft }: { state: SimonState; secondsLeft?: number }): JSX.Element {
  if (state.setup.mode === "board") return <pre class="lcd">{lcdLines(state).join("\n")}</pre>;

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
export function Face({ director }: { director: SimonDirector }): JSX.Element {
  const { mode } = director.attempt.setup;
  const names = padNames(mode);
  const startsOver = mode === "classic" && director.canRestart.value;
  const [lit, refused] = [director.lit.value, director.refused.value];
  const isShowing = director.shown.value.phase !== "turn";
  return (
    <div class="tap-anywhere" onClick={() => startsOver && director.restart()}>
      <div class={`face ${mode === "board" ? "circuit" : "round"}`}>
        {padActions(mode).map((action, pad) => {
          const key = shortcutLabel(bindingOf(controls, action));
          return (
            <button
              key={action}
              type="button"
              class="pad"
              aria-label={names[pad]}
              aria-pressed={lit.includes(pad as Pad)}
              {...onPress(() => director.pressPad(pad as Pad))}
            >
              {key && <kbd aria-hidden="true">{key}</kbd>}
              {refused?.pad === pad && (
                <span key={refused.number} class="refused">
                  <Icon name="hand" />
                </span>
              )}
            </button>
          );
        })}
        {mode === "board" && (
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
        {isShowing && lit.map((pad) => at(names, pad)).join(" ")}
      </p>
      {director.isFlashing.value && <div class="red-flash" />}
    </div>
  );
}
