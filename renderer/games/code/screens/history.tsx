import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { at, range } from "../../../engine/rules/lists";
import { clueInWords, describeRow } from "../narration";
import { type CodeState, knownAt } from "../rules/game";
import { givesCounts, type Lock, type Row, shutterAt } from "../rules/lock";
import { isCrossedOut, note, noteAt, type Notes } from "../rules/notes";
import { codesLeft } from "../rules/possibilities";
import { colourOf } from "../view/door";
import { Glyph, MarkIcon, Peg } from "./symbols";

interface GuessProps {
  lock: Lock;
  row: Row;
  /** For a riddle's rows, which show what is crossed out, and where a tap crosses a digit out. */
  notes?: Notes;
  onCross?: (symbol: string) => void;
}

function Guess({ lock, row, notes, onCross }: GuessProps): JSX.Element {
  const hasPegs = givesCounts(lock);
  const noteClass = (place: number, symbol: string): string => {
    if (notes === undefined) return "";
    if (isCrossedOut(lock, notes, symbol)) return "out";
    return noteAt(lock, notes, place, symbol) === note.pencilled ? "pencilled" : "";
  };
  return (
    <span class="guess" role="img" aria-label={describeRow(lock, row)}>
      {Array.from(row.guess, (symbol, place) => (
        <b
          key={place}
          class={noteClass(place, symbol)}
          style={hasPegs ? {} : { color: colourOf(at(row.marks, place)) }}
          onClick={() => onCross?.(symbol)}
        >
          <Glyph lock={lock} symbol={symbol} />
          {!hasPegs && <MarkIcon mark={at(row.marks, place)} />}
        </b>
      ))}
      {hasPegs && (
        <span class="pegs">
          {row.marks.includes("hidden") ? (
            <MarkIcon mark="wrong" />
          ) : (
            row.marks.map((mark, peg) => <Peg key={peg} mark={mark} />)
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
  const { lock, rows, guessesLeft } = state;
  const slots = bestGuesses
    ? rows.length
    : Math.min(rows.length + guessesLeft, Math.max(10, rows.length + 1));
  const review = (turn: number): string => {
    const left = codesLeft(knownAt(state, turn + 1));
    if (at(rows, turn).guess === state.secret) return i18n.t("solved");
    const outcome = i18n.t("{left, plural, other {# left}}", { left });
    return `${outcome}\n${i18n.t("best {guess}", { guess: bestGuesses?.[turn] ?? "…" })}`;
  };
  const list = (
    <ol
      class={`history ${bestGuesses ? "" : "sheet"}`}
      style={{ "--rows": slots, "--places": lock.places }}
      aria-label={bestGuesses ? i18n.t("Review") : i18n.t("Guesses")}
    >
      {range(slots).map((turn) => {
        const row = rows[turn];
        return (
          <li key={turn} aria-hidden={!row}>
            <span class="turn">{turn + 1}</span>
            {row ? (
              <Guess lock={lock} row={row} />
            ) : (
              <span class="guess unused">
                {range(lock.places).map((place) => (
                  <b key={place}>{place === shutterAt(lock, turn) && <MarkIcon mark="hidden" />}</b>
                ))}
                {givesCounts(lock) && <span class="pegs" />}
              </span>
            )}
            {bestGuesses && <small>{row && review(turn)}</small>}
          </li>
        );
      })}
    </ol>
  );
  if (!bestGuesses) return list;
  return (
    <div class="sheet review">
      {list}
      <p class="muted">
        {i18n.t("Beside each guess: how many codes still fitted after it, and the best guess for that turn.")}
      </p>
    </div>
  );
}

/** A riddle's rows, and under them the answers that were wrong. */
export function Clues({
  state,
  hintedRow,
  onCross,
}: {
  state: CodeState;
  hintedRow?: number;
  onCross?: GuessProps["onCross"];
}): JSX.Element {
  const { lock, riddle, secret } = state;
  const rows = [...(riddle?.rows ?? []), ...state.rows.filter(({ guess }) => guess !== secret)];
  return (
    <ol
      class="sheet history clues"
      style={{ "--rows": rows.length, "--places": lock.places }}
      aria-label={i18n.t("Clues")}
    >
      {rows.map((row, index) => (
        <li key={index} aria-current={index === hintedRow || undefined}>
          <Guess lock={lock} row={row} notes={riddle?.notes} onCross={onCross} />
          <small aria-hidden="true">{clueInWords(row)}</small>
        </li>
      ))}
    </ol>
  );
}
