import type { JSX } from "preact";
import type { Game } from "../../engine/game";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icon";

interface ModePickerProps<Id extends string> {
  game: Game;
  value: Id;
  onChange: (mode: Id) => void;
}

export function ModePicker<Id extends string>({ game, value, onChange }: ModePickerProps<Id>): JSX.Element {
  return (
    <div class="modes" role="group" aria-label="Mode">
      {game.modes.map((mode) => {
        const { best } = game.saves.recordOf(mode.id);
        return (
          <Button
            key={mode.id}
            aria-label={mode.label}
            aria-description={mode.about}
            aria-pressed={mode.id === value}
            onClick={() => onChange(mode.id as Id)}
          >
            <strong>
              {mode.label}
              {best !== undefined && (
                <small>
                  <Icon name="trophy" /> {mode.describe(best)}
                </small>
              )}
            </strong>
            <small>{mode.about}</small>
          </Button>
        );
      })}
    </div>
  );
}
