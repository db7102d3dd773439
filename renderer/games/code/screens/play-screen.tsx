import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { BackgroundWorker } from "../../../engine/system/background-worker";
import type { PlayProps } from "../../../ui/game/contract";
import { GameFrame } from "../../../ui/game/game-frame";
import { go } from "../../../ui/router";
import { Picture } from "../../../ui/widgets/picture";
import { CodeDirector, type CodeServices } from "../director";
import { modeLooks } from "../modes";
import { describeAdvice, describeLock, statusOf } from "../narration";
import { type CodeSetup, type CodeState, isOpen } from "../rules/game";
import { vaultAt } from "../rules/heist";
import { modeRules } from "../rules/modes";
import { options } from "../saves";
import { lockPicture } from "../view/pictures";
import { CodeScene } from "../view/scene";
import { sounds } from "../view/sounds";
import type { CodeJobs } from "../worker";
import { Desk } from "./desk";
import { Helper, Notepad } from "./door-notes";
import { Ending, NextVault } from "./endings";
import { helpFor } from "./help";
import { Clues, History } from "./history";

const firstLock = lockPicture(vaultAt(0).lock);

export function PlayScreen({ game, attempt }: PlayProps<CodeSetup, CodeState, string>): JSX.Element {
  const { scene, worker, director } = useMemo(() => {
    const scene = new CodeScene(attempt.state);
    const worker = new BackgroundWorker<CodeJobs>(
      () => new Worker(new URL("../worker.ts", import.meta.url), { type: "module" }),
    );
    const bestGuess: CodeServices["bestGuess"] = (known) => worker.run((jobs) => jobs.bestGuess(known));
    return { scene, worker, director: new CodeDirector(attempt, { scene, sounds, bestGuess }) };
  }, [attempt]);
  useLayoutEffect(() => {
    director.resume();
    return () => worker.stop();
  }, [director]);

  const { setup, state } = attempt;
  const { riddle } = state;
  const { hasManyVaults, hasChosenCode } = modeRules[setup.mode];
  const label = modeLooks[setup.mode].listing.label();
  const isShut = state.outcome === "playing" && !isOpen(state);
  const hasEnded = state.outcome !== "playing" && !director.isRevealing.value;
  const advice = director.advice.value;
  const riddleTask = i18n.t("Exactly one code gives every row its clue. Which?");
  const isRepeat = state.rows.some(({ guess }) => guess === attempt.typed);
  const remark =
    (director.news.value === director.refusal.value && director.refusal.value) ||
    (riddle
      ? advice
        ? describeAdvice(advice, riddle.rows)
        : attempt.log.moves.length === 0 && riddleTask
      : isRepeat && i18n.t("You have tried this before."));
  return (
    <GameFrame
      game={game}
      attempt={attempt}
      scene={scene}
      help={helpFor(setup.mode)}
      director={director}
      title={game.title()}
      subtitle={hasManyVaults ? i18n.t("Heist, vault {number}", { number: state.vault + 1 }) : label}
      status={statusOf(state, director.news.value)}
      onRestart={hasChosenCode ? () => go("/code/set") : undefined}
      overlay={
        <>
          {/* What the painted display shows. */}
          <p class="unseen" aria-live="polite">
            {attempt.typed.padEnd(state.lock.places, "*")}
          </p>
          {isShut && hasManyVaults && state.vault + state.rows.length === 0 && (
            <div class="sheet advice first-lock">
              <Picture paint={firstLock} />
              {describeLock(state.lock)}
            </div>
          )}
          {isShut && remark && (
            <p class="sheet advice" aria-hidden={remark !== riddleTask}>
              {remark}
            </p>
          )}
          {isShut && options.value.helper && director.hasBestGuess && <Helper state={state} />}
          {isShut && riddle && (
            <Notepad
              riddle={riddle}
              chosen={director.tool.value}
              onChoose={(place) => director.choose(place)}
            />
          )}
        </>
      }
    >
      {riddle ? (
        <Clues state={state} hintedRow={advice?.step?.row} onCross={(symbol) => director.cross(symbol)} />
      ) : (
        <History
          state={state}
          bestGuesses={hasEnded && director.hasBestGuess ? director.bestGuesses.value : undefined}
        />
      )}
      {hasEnded ? (
        <Ending game={game} director={director} />
      ) : isOpen(state) && !director.isRevealing.value ? (
        <NextVault director={director} />
      ) : (
        <Desk director={director} />
      )}
    </GameFrame>
  );
}
