import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { code } from "..";
import { modeOf } from "../../../engine/game";
import { PanelEnding } from "../../../ui/game/card";
import { GameFrame } from "../../../ui/game/game-frame";
import { menuOf } from "../../../ui/game/playing";
import { go } from "../../../ui/router";
import { Button } from "../../../ui/widgets/button";
import { CopyButton } from "../../../ui/widgets/copy-button";
import { CodeDirector } from "../director";
import { type CodeState, symbolsOf } from "../rules/game";
import { resultGrid, statusOf } from "../narration";
import { possibleDigits } from "../rules/possibilities";
import { options } from "../saves";
import type { CodeSession } from "../session";
import { helpFor } from "./help";
import { History } from "./history";
import { Keypad } from "./keypad";

export function PlayScreen({ session }: { session: CodeSession }): JSX.Element {
  const director = useMemo(() => new CodeDirector(session), [session]);
  const { setup, state, hinted } = session;
  const label = modeOf(code, setup.mode)?.label ?? "";
  const hasEnded = state.outcome !== "playing" && !director.isRevealing.value;

  return (
    <GameFrame
      game={code}
      help={helpFor(setup.mode)}
      director={director}
      id={{ game: "code", ...setup }}
      title={code.title}
      subtitle={label}
      back={menuOf(session)}
      status={statusOf(state, director.news.value)}
      overlay={
        <>
          <Entry director={director} />
          {options.value.helper && state.outcome === "playing" && <Helper state={state} />}
        </>
      }
    >
      <History state={state} bestGuesses={hasEnded ? director.bestGuesses.value : undefined} />
      {hasEnded ? (
        <PanelEnding title={state.outcome === "won" ? "Vault open" : "Locked out"}>
          <strong class="secret">{state.secret}</strong>
          <p class="muted">
            {state.outcome === "won" && (hinted ? "Won with a hint. " : session.isNewBest && "A new best! ")}
            Each row shows the codes left and the best guess.
          </p>
          <Button primary data-first onClick={() => director.restart()}>
            New game
          </Button>
          <CopyButton
            label="Copy result"
            text={() => resultGrid(state, `Tiltcade ${code.title}, ${label}`, hinted)}
          />
          <Button icon="home" onClick={() => go(menuOf(session))}>
            Menu
          </Button>
        </PanelEnding>
      ) : (
        <Keypad director={director} />
      )}
    </GameFrame>
  );
}

/** What the painted display shows, for a screen reader. */
function Entry({ director }: { director: CodeDirector }): JSX.Element {
  return (
    <p class="unseen" aria-live="polite">
      {director.entry.value.padEnd(4, "*")}
    </p>
  );
}

function Helper({ state }: { state: CodeState }): JSX.Element {
  const places = useMemo(() => possibleDigits(state), [state]);
  return (
    <div class={`helper ${state.mode}`}>
      {places.map((digits, place) => (
        <p key={place} role="img" aria-label={`Place ${place + 1} can be ${digits.join(", ")}`}>
          {Array.from(symbolsOf(state.mode), (symbol) => (
            <span key={symbol}>{digits.includes(Number(symbol)) ? symbol : "·"}</span>
          ))}
        </p>
      ))}
    </div>
  );
}
