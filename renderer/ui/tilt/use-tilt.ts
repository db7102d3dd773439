import { useLayoutEffect } from "preact/hooks";
import { settings } from "../../engine/players/settings";
import { keepAwake } from "../../engine/system/keep-awake";
import { notify } from "../../engine/system/notices";
import { describeSensor } from "../../input/tilt/narration";
import { sensorState } from "../../input/tilt/sensor";
import type { TiltControl } from "../../input/tilt/tilt-control";
import { interrupt, type Pausable } from "../game/pausing";

/** Whether tilt steers the games that are made for it. */
export function isTilting(): boolean {
  return settings.value.tilt === "on" && sensorState.value.kind === "ready";
}

/** Reads the sensor while a game is on screen, unless tilt is off. Returns whether tilt steers that game now. A timed one pauses if the sensor fails. */
export function useTilt(control: TiltControl, attempt: Pausable, isChosen: boolean, isTimed = true): boolean {
  const isOff = settings.value.tilt === "off";
  const steers = isChosen && !isOff && sensorState.value.kind === "ready";
  const isPlaying = steers && !attempt.paused.value && !attempt.outcome;

  useLayoutEffect(() => (isOff ? undefined : control.start()), [control, isOff]);
  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    return sensorState.subscribe((state) => {
      if (state.kind === "ready" || !isTimed) return;
      interrupt(attempt);
      notify(describeSensor(state), "problem");
    });
  }, [isPlaying]);

  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    // Tilt goes on being reported while another window has the focus.
    const pause = (): void => interrupt(attempt);
    const allowSleep = keepAwake();
    addEventListener("blur", pause);
    return () => {
      removeEventListener("blur", pause);
      allowSleep();
    };
  }, [isPlaying]);
  return steers;
}
