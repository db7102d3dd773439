import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { at, range } from "../../../engine/lists";
import { describeRow } from "../narration";
import { type CodeState, guessLimitOf, type Mark, type Row } from "../rules/game";
import { codesLeft } from "../rules/possibilities";
import { colourOf, markPaths } from "../view/door";

export function MarkIcon({ mark }: { mark: Mark }): JSX.Element {
  return (
    <svg class="icon mark" viewBox="0 0 24 24" style={{ color: colourOf(mark) }} aria-hidden="true">
      <path d={markPaths[mark]} />
    </svg>
  );
}

function Guess({ state, row }: { state: CodeState; row: Row }): JSX.Element {
  const isPegs = state.mode === "pegs";
  return (
    <span class="guess" role="img" aria-label={describeRow(state.mode, row)}>
      {row.marks.map((mark, place) => (
        <b key={place} style={isPegs ? {} : { color: colourOf(mark) }}>
          {row.guess[place]}
          {!isPegs && <MarkIcon mark={mark} />}
        </b>
      ))}
      {isPegs && (
        <span class="pegs">
          {row.marks.map((mark, peg) =>
            mark === "wrong" ? <i key={peg} /> : <MarkIcon key={peg} mark={mark} />,
          )}
        </span>
      )}
    </span>
  );
}

/** With `bestGuesses` it is the review: what each guess left, and what the best one would have been. */
export function History({
  state,
  bestGuesses,
}: {
  state: CodeState;
  bestGuesses?: readonly string[];
}): JSX.Element {
  const { mode, rows } = state;
  const review = (turn: number): string => {
    const left = codesLeft({ mode, rows: rows.slice(0, turn + 1) });
    const outcome =
      at(rows, turn).guess === state.secret
        ? i18n.t("solved")
        : i18n.t("{left, plural, other {# left}}", { left });
    return `${outcome}\n${i18n.t("best {guess}", { guess: bestGuesses?.[turn] ?? "…" })}`;
  };
  return (
    <ol
      class={`sheet history ${bestGuesses ? "review" : ""}`}
      aria-label={bestGuesses ? i18n.t("Review") : i18n.t("Guesses")}
    >
      {range(guessLimitOf(mode)).map((turn) => {
        const row = rows[turn];
        return (
          <li key={turn} aria-hidden={!row}>
            <span class="turn">{turn + 1}</span>
            {row ? (
              <Guess state={state} row={row} />
            ) : (
              <span class="guess unused">
                {range(4).map((place) => (
                  <b key={place} />
                ))}
              </span>
            )}
            {bestGuesses && <small>{row && review(turn)}</small>}
          </li>
        );
      })}
    </ol>
  );
}
