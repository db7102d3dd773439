import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icon";
import { type Game, modeOf } from "./contract";

interface ModePickerProps<Id extends string> {
  game: Game;
  ids: readonly Id[];
  value: Id;
  onChange: (mode: Id) => void;
}

export function ModePicker<Id extends string>({
  game,
  ids,
  value,
  onChange,
}: ModePickerProps<Id>): JSX.Element {
  return (
    <div class="modes" role="group" aria-label={i18n.t("Mode")}>
      {ids.map((id) => {
        const mode = modeOf(game, id);
        const { best } = game.recordOf(id);
        if (!mode) return null;
        return (
          <Button
            key={mode.id}
            aria-label={mode.label()}
            aria-description={mode.about()}
            aria-pressed={mode.id === value}
            onClick={() => onChange(id)}
          >
            <strong>
              {mode.label()}
              {best !== undefined && (
                <small>
                  <Icon name="trophy" /> {mode.describe(best.score)}
                </small>
              )}
            </strong>
            <small>{mode.about()}</small>
          </Button>
        );
      })}
    </div>
  );
}
