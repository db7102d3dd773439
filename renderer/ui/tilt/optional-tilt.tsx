import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { settings } from "../../engine/players/settings";
import type { Direction } from "../../engine/rules/direction";
import { openMenu } from "../../input/menu-focus";
import type { Targets } from "../../input/tilt/gestures";
import { sensorState } from "../../input/tilt/sensor";
import { TiltSteering } from "../../input/tilt/steering";
import type { Pausable } from "../game/pausing";
import { Button } from "../widgets/button";
import { SpiritLevel } from "../widgets/spirit-level";
import { isCalibrating } from "./calibration-dialog";
import { useTilt } from "./use-tilt";

/**
 * For a game in which tilt is an extra. `onTip` is called only while the player has chosen it there.
 * Returns the controls for the frame's `extras`, or null without a sensor.
 */
export function useOptionalTilt(
  gameId: string,
  attempt: Pausable,
  targets: Targets,
  onTip: ((direction: Direction) => void) | undefined,
): JSX.Element | null {
  const isChosen = (): boolean => settings.value.tiltGames.includes(gameId);
  const steering = useMemo(
    () => new TiltSteering((direction) => isChosen() && !openMenu() && onTip?.(direction), targets),
    [attempt],
  );
  const steers = useTilt(steering, attempt, onTip !== undefined && isChosen());
  if (!onTip || settings.value.tilt === "off" || sensorState.value.kind !== "ready") return null;

  const toggle = (): void => {
    const others = settings.value.tiltGames.filter((id) => id !== gameId);
    steering.recentre();
    settings.patch({ tiltGames: steers ? others : [...others, gameId] });
  };
  const switchButton = (
    <Button icon="tilt" aria-pressed={steers} onClick={toggle}>
      {i18n.t("Use tilt")}
    </Button>
  );
  if (!steers) return switchButton;
  if (attempt.paused.value)
    return (
      <div class="pairs">
        {switchButton}
        <Button onClick={() => (isCalibrating.value = true)}>{i18n.t("Wrong way? Calibrate")}</Button>
      </div>
    );
  return (
    <Button
      class="recentre"
      primary={steering.isHeldAway.value}
      aria-label={i18n.t("Recentre")}
      onClick={steering.recentre}
    >
      <SpiritLevel control={steering} />
      {i18n.t("Recentre")}
    </Button>
  );
}
