import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { at } from "../../engine/lists";
import { settings } from "../../engine/settings";
import { games } from "../games";
import { captureInput } from "../../input/actions";
import { bindingOf, conflictsOf, type Controls } from "../../input/controls";
import { buttonLabel, keyLabel } from "../../input/labels";
import { Button } from "../../ui/widgets/button";
import { Choice } from "../../ui/widgets/choice";
import { Dialog } from "../../ui/widgets/dialog";
import { Icon } from "../../ui/widgets/icon";

interface Target {
  action: string;
  kind: "keys" | "buttons";
}

const controlSets = games
  .flatMap((game) => Object.entries({ [game.title]: game.controls, ...game.moreControls }))
  .map(([title, controls]) => [controls, title] as const);

export function ControlSettings(): JSX.Element {
  const [controls, setControls] = useState(at(games, 0).controls);
  const [target, setTarget] = useState<Target>();
  const reset = (): void =>
    settings.patch({
      bindings: Object.fromEntries(
        Object.entries(settings.value.bindings).filter(([name]) => !name.startsWith(`${controls.id}.`)),
      ),
    });

  return (
    <div class="sheet stack">
      <Choice label="Game" options={controlSets} value={controls} onChange={setControls} />
      <table class="bindings">
        <thead>
          <tr>
            <th>Action</th>
            <th>Key</th>
            <th>Gamepad</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(controls.actions).map(([action, { label, ...defaults }]) => {
            const { keys, buttons } = bindingOf(controls, action);
            const conflicts = conflictsOf(controls, action);
            const cell = (kind: Target["kind"], names: string[]): JSX.Element => (
              <Button
                aria-label={`${label} ${kind === "keys" ? "key" : "button"}: ${names.join(", ")}`}
                onClick={() => setTarget({ action, kind })}
              >
                {names.join("  ·  ")}
              </Button>
            );
            return (
              <tr key={action}>
                <th scope="row">
                  {label}
                  {conflicts.length > 0 && (
                    <small class="problem-text">
                      <Icon name="warning" /> Conflicts with {conflicts.join(", ")}
                    </small>
                  )}
                </th>
                <td>{defaults.keys.length > 0 && cell("keys", keys.map(keyLabel))}</td>
                <td>{defaults.buttons.length > 0 && cell("buttons", buttons.map(buttonLabel))}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Button icon="undo" onClick={reset}>
        Restore this game's controls
      </Button>
      {target && <Rebind controls={controls} target={target} onClose={() => setTarget(undefined)} />}
    </div>
  );
}

function Rebind({
  controls,
  target: { action, kind },
  onClose,
}: {
  controls: Controls;
  target: Target;
  onClose: () => void;
}): JSX.Element {
  // An input of the other kind cancels, so that neither a keyboard nor a gamepad alone gets stuck here.
  useLayoutEffect(
    () =>
      captureInput((input) => {
        const { keys, buttons } = bindingOf(controls, action);
        if ((typeof input === "string") === (kind === "keys") && input !== "Escape" && input !== "Tab") {
          settings.patch({
            bindings: {
              ...settings.value.bindings,
              [`${controls.id}.${action}`]: { keys, buttons, [kind]: [input] },
            },
          });
        }
        onClose();
      }),
    [],
  );
  return (
    <Dialog title={controls.actions[action]?.label ?? ""} onClose={onClose}>
      <p class="prompt">Press the new {kind === "keys" ? "key" : "gamepad button"}. Esc cancels.</p>
    </Dialog>
  );
}
