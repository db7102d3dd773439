import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { settings } from "../../engine/players/settings";
import { at } from "../../engine/rules/lists";
import { listOf } from "../../engine/text/words";
import { captureInput } from "../../input/actions";
import { bindingOf, conflictsOf, type Controls } from "../../input/controls";
import { buttonLabel, keyLabel } from "../../input/labels";
import { ArcadeGames } from "../../ui/game/arcade-games";
import { Button } from "../../ui/widgets/button";
import { Choice } from "../../ui/widgets/choice";
import { Dialog } from "../../ui/widgets/dialog";
import { Icon } from "../../ui/widgets/icon";

interface Target {
  action: string;
  kind: "keys" | "buttons";
}

export function ControlSettings(): JSX.Element {
  const games = useContext(ArcadeGames);
  const controlSets = games
    .flatMap((game) => [[game.title, game.controls] as const, ...(game.moreControls ?? [])])
    .map(([title, controls]) => [controls, title()] as const);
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
      <Choice label={i18n.t("Game")} options={controlSets} value={controls} onChange={setControls} />
      <table class="bindings">
        <thead>
          <tr>
            <th>{i18n.t("Action")}</th>
            <th>{i18n.t({ id: "keyboard.key", message: "Key" })}</th>
            <th>{i18n.t("Gamepad")}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(controls.actions).map(([action, { label, ...defaults }]) => {
            const { keys, buttons } = bindingOf(controls, action);
            const conflicts = conflictsOf(controls, action);
            const cell = (kind: Target["kind"], names: string[]): JSX.Element => (
              <Button
                aria-label={
                  kind === "keys"
                    ? i18n.t("{action} key: {names}", { action: label(), names: listOf(names) })
                    : i18n.t("{action} button: {names}", { action: label(), names: listOf(names) })
                }
                onClick={() => setTarget({ action, kind })}
              >
                {names.join("  ·  ")}
              </Button>
            );
            return (
              <tr key={action}>
                <th scope="row">
                  {label()}{" "}
                  {conflicts.length > 0 && (
                    <small class="problem-text">
                      <Icon name="warning" />{" "}
                      {i18n.t("Conflicts with {actions}", { actions: listOf(conflicts) })}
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
        {i18n.t("Restore this game's controls")}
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
    <Dialog title={controls.actions[action]?.label() ?? ""} onClose={onClose}>
      <p class="prompt">
        {kind === "keys"
          ? i18n.t("Press the new key. Esc cancels.")
          : i18n.t("Press the new gamepad button. Esc cancels.")}
      </p>
    </Dialog>
  );
}
