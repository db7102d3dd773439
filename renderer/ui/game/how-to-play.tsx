import type { JSX } from "preact";
import type { Painter } from "../../engine/drawing/paint";
import { directionNames, directions } from "../../engine/rules/direction";
import { directionName } from "../../engine/text/words";
import { bindingOf, type Controls } from "../../input/controls";
import { device } from "../../input/device";
import { buttonLabel, keyLabel } from "../../input/labels";
import { Icon } from "../widgets/icon";
import { Picture } from "../widgets/picture";

export interface Help {
  steps: { paint: Painter; text: string }[];
  /** How to play with a finger or a mouse. */
  pointer: string;
  /** Rows of the controls list, each with the actions whose keys it shows. */
  keys: [label: string, actions: string[]][];
}

export function HowToPlay({ help, controls }: { help: Help; controls: Controls }): JSX.Element {
  return (
    <div class="how-to">
      <ol>
        {help.steps.map(({ paint, text }) => (
          <li key={text}>
            <Picture paint={paint} />
            <p>{text}</p>
          </li>
        ))}
      </ol>
      {(device.value === "touch" || device.value === "mouse") && <p class="muted">{help.pointer}</p>}
      {device.value !== "touch" && (
        <ul class="key-list">
          {help.keys.map(([label, actions]) => (
            <li key={actions.join()}>
              <Keys controls={controls} actions={actions} /> {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The typefaces lack some arrows, and searching the system's fonts for them holds up the first frame. */
const arrows = "↑→↓←";

export function Keys({
  controls,
  actions,
  isGamepad = device.value === "gamepad",
}: {
  controls: Controls;
  actions: string[];
  isGamepad?: boolean;
}): JSX.Element {
  const labels = actions.flatMap((action) => {
    const { keys, buttons } = bindingOf(controls, action);
    return isGamepad ? buttons.slice(0, 1).map(buttonLabel) : keys.slice(0, 1).map(keyLabel);
  });
  return (
    <span class="keys">
      {labels.map((label) => {
        const direction = directions.find((each) => arrows[each] === label);
        return (
          <kbd key={label}>
            {direction === undefined ? (
              label
            ) : (
              <>
                <Icon name={directionNames[direction]} />
                <span class="unseen">{directionName(direction)}</span>
              </>
            )}
          </kbd>
        );
      })}
    </span>
  );
}
