import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { range } from "../../../engine/rules/lists";
import { listOf } from "../../../engine/text/words";
import type { Tool } from "../director";
import { describeNotes } from "../narration";
import type { CodeState } from "../rules/game";
import { note, noteAt } from "../rules/notes";
import { possibleDigits } from "../rules/possibilities";

/** The digits that each place can still be. */
export function Helper({ state }: { state: CodeState }): JSX.Element {
  const places = useMemo(() => possibleDigits(state), [state]);
  return (
    <div class={`helper of-${state.lock.symbols.length}`}>
      {places.map((digits, place) => (
        <p
          key={place}
          role="img"
          aria-label={i18n.t("Place {place} can be {digits}", {
            place: place + 1,
            digits: listOf(digits.map(String)),
          })}
        >
          {Array.from(state.lock.symbols, (symbol) => (
            <span key={symbol}>{digits.includes(Number(symbol)) ? symbol : "·"}</span>
          ))}
        </p>
      ))}
    </div>
  );
}

interface NotepadProps {
  riddle: NonNullable<CodeState["riddle"]>;
  chosen?: Tool;
  onChoose?: (place: number) => void;
}

/** The player's own marks, under each place. */
export function Notepad({ riddle: { lock, notes }, chosen, onChoose }: NotepadProps): JSX.Element {
  const looks = { [note.out]: "ruled-out", [note.pencilled]: "pencilled" };
  return (
    <div class={`helper notepad of-${lock.symbols.length}`} role="group" aria-label={i18n.t("Your notes")}>
      {range(lock.places).map((place) => (
        <button
          key={place}
          type="button"
          aria-label={describeNotes(lock, notes, place)}
          aria-pressed={place === chosen}
          disabled={!onChoose}
          onClick={() => onChoose?.(place)}
        >
          {Array.from(lock.symbols, (symbol) => {
            const look = looks[noteAt(lock, notes, place, symbol)];
            return (
              <span key={symbol} class={look}>
                {look === "ruled-out" ? "·" : symbol}
              </span>
            );
          })}
        </button>
      ))}
    </div>
  );
}
