import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { BackgroundWorker } from "../../../engine/background-worker";
import { listOf, sentences } from "../../../engine/words";
import { PanelEnding } from "../../../ui/game/card";
import { modeOf, type PlayProps } from "../../../ui/game/contract";
import { GameFrame, menuOf } from "../../../ui/game/game-frame";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { CopyButton } from "../../../ui/widgets/copy-button";
import { CodeDirector, type CodeStage } from "../director";
import { resultGrid, statusOf } from "../narration";
import { type CodeSetup, type CodeState, symbolsOf } from "../rules/game";
import { possibleDigits } from "../rules/possibilities";
import { options } from "../saves";
import { CodeScene } from "../view/scene";
import { sounds } from "../view/sounds";
import type { CodeJobs } from "../worker";
import { helpFor } from "./help";
import { History } from "./history";
import { Keypad } from "./keypad";

export function PlayScreen({ game, attempt }: PlayProps<CodeSetup, CodeState, string>): JSX.Element {
  const { scene, worker, director } = useMemo(() => {
    const scene = new CodeScene(attempt.state);
    const worker = new BackgroundWorker<CodeJobs>(
      () => new Worker(new URL("../worker.ts", import.meta.url), { type: "module" }),
    );
    const bestGuess: CodeStage["bestGuess"] = (known) => worker.run((jobs) => jobs.bestGuess(known));
    return { scene, worker, director: new CodeDirector(attempt, { scene, sounds, bestGuess }) };
  }, [attempt]);
  useLayoutEffect(() => {
    director.resume();
    return () => worker.stop();
  }, [director]);
  const { setup, state, hinted } = attempt;
  const label = modeOf(game, setup.mode)?.label() ?? "";
  const hasEnded = state.outcome !== "playing" && !director.isRevealing.value;

  return (
    <GameFrame
      game={game}
      attempt={attempt}
      scene={scene}
      help={helpFor(setup.mode)}
      director={director}
      title={game.title()}
      subtitle={label}
      status={statusOf(state, director.news.value)}
      overlay={
        <>
          <Entry typed={attempt.typed} />
          {options.value.helper && state.outcome === "playing" && <Helper state={state} />}
        </>
      }
    >
      <History state={state} bestGuesses={hasEnded ? director.bestGuesses.value : undefined} />
      {hasEnded ? (
        <PanelEnding
          title={state.outcome === "won" ? i18n.t("Vault open") : i18n.t("Locked out")}
          arrival={director.isTypingOn.value ? "held" : "by-itself"}
        >
          <strong class="secret">{state.secret}</strong>
          <p class="muted">
            {sentences(
              state.outcome === "won" &&
                (hinted ? i18n.t("Won with a hint.") : attempt.isNewBest && i18n.t("A new best!")),
              i18n.t("Each row shows the codes left and the best guess."),
            )}
          </p>
          <Button primary data-first onClick={() => void game.startFresh(setup.mode)}>
            {i18n.t("New game")}
          </Button>
          <CopyButton
            label={i18n.t("Copy result")}
            text={() =>
              resultGrid(
                state,
                i18n.t("Tiltcade {game}, {mode}", { game: game.title(), mode: label }),
                hinted,
              )
            }
          />
          <Button icon="home" onClick={() => go(menuOf(game, attempt.purpose))}>
            {i18n.t("Menu")}
          </Button>
        </PanelEnding>
      ) : (
        <Keypad director={director} />
      )}
    </GameFrame>
  );
}

/** What the painted display shows, for a screen reader. */
function Entry({ typed }: { typed: string }): JSX.Element {
  return (
    <p class="unseen" aria-live="polite">
      {typed.padEnd(4, "*")}
    </p>
  );
}

function Helper({ state }: { state: CodeState }): JSX.Element {
  const places = useMemo(() => possibleDigits(state), [state]);
  return (
    <div class={`helper ${state.mode}`}>
      {places.map((digits, place) => (
        <p
          key={place}
          role="img"
          aria-label={i18n.t("Place {place} can be {digits}", {
            place: place + 1,
            digits: listOf(digits.map(String)),
          })}
        >
          {Array.from(symbolsOf(state.mode), (symbol) => (
            <span key={symbol}>{digits.includes(Number(symbol)) ? symbol : "·"}</span>
          ))}
        </p>
      ))}
    </div>
  );
}
