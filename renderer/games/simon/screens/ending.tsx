import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { isDailyOrPractice, mayBeKnown } from "../../../engine/attempts/purpose";
import { at } from "../../../engine/rules/lists";
import { sentences } from "../../../engine/text/words";
import { NewBest, PanelEnding } from "../../../ui/game/card";
import type { ScreenProps } from "../../../ui/game/contract";
import { menuOf } from "../../../ui/game/game-frame";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { Stars } from "../../../ui/widgets/stars";
import type { SimonDirector } from "../director";
import { modeLooks } from "../modes";
import { playChallenge } from "../next-game";
import { challenges } from "../rules/challenges";
import type { SimonSetup, SimonState } from "../rules/game";
import { modeRules } from "../rules/modes";
import { restartGuardMs, tune } from "../rules/timing";
import { longest } from "../saves";
import { tonesOf } from "../view/console";

/** The sequence as notes on a stave, which come in as the tune plays them. */
function Stave({ state: { setup, sequence } }: { state: SimonState }): JSX.Element {
  const gap = Math.min(16, 150 / sequence.length);
  const noteMs = tune.noteMs * (modeLooks[setup.mode].hasAnimalVoices ? 2 : 1);
  return (
    <svg class="stave" viewBox="0 0 160 46" aria-hidden="true">
      <path d="M0 7h160M0 15h160M0 23h160M0 31h160M0 39h160" />
      {sequence.flatMap(({ pads }, index) =>
        pads.map((pad) => (
          <circle
            key={`${index} ${pad}`}
            cx={80 + (index - (sequence.length - 1) / 2) * gap}
            cy={at([19, 27, 33, 39, 13, 7], pad)}
            r={Math.min(4.5, gap * 0.6)}
            fill={tonesOf(pad)[2]}
            style={{ animationDelay: `${tune.afterMs - restartGuardMs + index * noteMs}ms` }}
          />
        )),
      )}
    </svg>
  );
}

export function Ending({
  game,
  director,
}: ScreenProps<SimonSetup> & { director: SimonDirector }): JSX.Element {
  const { setup, state, isNewBest, purpose } = director.attempt;
  const { mode, rung = 1 } = setup;
  const { hasTurns, hasChallenges } = modeRules[mode];
  const { restartsOnAnyKey, offersLastAndLongest, needsNoReading } = modeLooks[mode];
  const won = hasTurns ? i18n.t("Player {player} wins", { player: state.player + 1 }) : i18n.t("You win");
  const [last, record] = [state.sequence.flatMap(({ pads }) => pads), longest.value];
  const isPassed = hasChallenges && state.phase === "won";
  const hasStars = isPassed && !mayBeKnown(purpose, modeLooks[mode].listing);
  const hasNext = isPassed && rung < challenges.length;
  return (
    <PanelEnding title={state.phase === "won" ? won : i18n.t("Game over")}>
      {hasStars && <Stars count={state.hearts} />}
      {isNewBest && !hasChallenges && <NewBest />}
      <Stave state={state} />
      <p class="muted">
        {sentences(
          state.timedOut && i18n.t("Time ran out."),
          restartsOnAnyKey && i18n.t("Any key or tap starts over."),
        )}
      </p>
      {offersLastAndLongest && (
        <div class="pairs">
          <Button onClick={() => director.recite(last)}>{i18n.t("Last")}</Button>
          <Button onClick={() => director.recite(record.length > 0 ? record : last)}>
            {i18n.t("Longest")}
          </Button>
        </div>
      )}
      {hasNext && (
        <Button primary icon="play" data-first onClick={() => playChallenge(game, rung + 1)}>
          {i18n.t("Next task")}
        </Button>
      )}
      <div class={needsNoReading ? "stack big" : "pairs"}>
        <Button
          primary={!hasNext}
          icon={needsNoReading ? "play" : undefined}
          data-first={!hasNext || undefined}
          onClick={() => director.restart()}
        >
          {hasChallenges || isDailyOrPractice(purpose) ? i18n.t("Retry") : i18n.t("New game")}
        </Button>
        <Button onClick={() => go(hasChallenges ? "/simon/challenges" : menuOf(game, purpose))}>
          {isDailyOrPractice(purpose) ? i18n.t("Back to Daily") : i18n.t("Menu")}
        </Button>
      </div>
    </PanelEnding>
  );
}
