import { i18n } from "@lingui/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Direction } from "../../engine/rules/direction";
import { openMenu } from "../../input/menu-focus";
import type { Targets } from "../../input/tilt/gestures";
import { sensorState } from "../../input/tilt/sensor";
import { TiltSteering } from "../../input/tilt/steering";
import type { Pausable } from "../game/pausing";
import { Button } from "../widgets/button";
import { SpiritLevel } from "../widgets/spirit-level";
import { TiltChoice } from "./tilt-choice";
import { useTilt } from "./use-tilt";

/**
 * For a game in which tilt is an extra. `onTip` is called only while the player has chosen it there,
 * and has not gone back to keys or a finger.
 * Returns the controls for the frame.
 */
export function useOptionalTilt(
  gameId: string,
  director: { attempt: Pausable; onHand?: () => void },
  targets: Targets,
  onTip: ((direction: Direction) => void) | undefined,
): { inBar: JSX.Element | null; onPauseCard: JSX.Element } {
  const { attempt } = director;
  const control = useMemo(
    () => new TiltSteering((direction) => !openMenu() && onTip?.(direction), targets),
    [attempt],
  );
  director.onHand = () => control.yieldToHand();
  const isPossible = onTip !== undefined;
  const tilt = useTilt({ gameId, attempt, control, atFirst: "off", isTimed: true, isPossible });
  const isShown =
    isPossible && !attempt.paused.value && tilt.choice !== false && sensorState.value.kind === "ready";
  const button = tilt.steers ? (
    <Button
      class="recentre"
      primary={control.isHeldAway.value}
      aria-label={i18n.t("Recentre")}
      onClick={control.recentre}
    >
      <SpiritLevel control={control} />
      {i18n.t("Recentre")}
    </Button>
  ) : (
    <Button icon="tilt" onClick={() => tilt.choose(true)}>
      {i18n.t("Use tilt")}
    </Button>
  );
  return { inBar: isShown ? button : null, onPauseCard: <TiltChoice tilt={tilt} /> };
}
