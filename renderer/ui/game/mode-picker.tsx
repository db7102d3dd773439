import { i18n } from "@lingui/core";
import type { ComponentChildren, JSX } from "preact";
import type { Painter } from "../../engine/drawing/paint";
import { sentences } from "../../engine/text/words";
import { Icon } from "../widgets/icon";
import { Picture } from "../widgets/picture";
import { type Game, modeOf } from "./contract";

export interface ModeCard<Id> {
  id: Id;
  paint: Painter;
  /** The mode whose words and best it shows, if that is not its ID. */
  mode?: string;
  label?: string;
}

interface ModePickerProps<Id extends string> {
  game: Game;
  cards: readonly ModeCard<Id>[];
  value: Id;
  onChange: (card: Id) => void;
  /** What the chosen card says and does, if it has more to it. So options cost the screen no further control. */
  more?: { label: string; open: () => void };
  /** Shown under the cards. */
  children?: ComponentChildren;
}

export function ModePicker<Id extends string>({
  game,
  cards,
  value,
  onChange,
  more,
  children,
}: ModePickerProps<Id>): JSX.Element {
  const chosen = cards.find(({ id }) => id === value);
  return (
    <>
      <div class="modes" role="group" aria-label={i18n.t("Mode")}>
        {cards.map(({ id, paint, mode: modeId = id, label }) => {
          const mode = modeOf(game, modeId);
          const { best } = game.recordOf(modeId);
          const further = id === value ? more : undefined;
          return (
            <button
              key={id}
              type="button"
              class="button"
              aria-label={label ?? mode?.label()}
              aria-description={sentences(mode?.about(), further?.label)}
              aria-pressed={id === value}
              onClick={further?.open ?? (() => onChange(id))}
            >
              <Picture paint={paint} />
              <strong>{label ?? mode?.label()}</strong>
              {further && (
                <span class="further">
                  <Icon name="sliders" /> {further.label}
                </span>
              )}
              {best && (
                <small>
                  <Icon name="trophy" /> {mode?.describe(best.score)}
                </small>
              )}
            </button>
          );
        })}
      </div>
      <div class="mode-details">
        <p class="muted">{modeOf(game, chosen?.mode ?? value)?.about()}</p>
        {children}
      </div>
    </>
  );
}
