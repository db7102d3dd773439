import { i18n } from "@lingui/core";
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentPlayer } from "../../engine/players/players";
import { settings } from "../../engine/players/settings";
import { keepAwake } from "../../engine/system/keep-awake";
import { notify } from "../../engine/system/notices";
import { screenOrientation } from "../../engine/system/screen-orientation";
import { openMenu } from "../../input/menu-focus";
import { coarseWarning, describeSensor } from "../../input/tilt/narration";
import { sensorQuality, sensorState } from "../../input/tilt/sensor";
import { isTooCoarse } from "../../input/tilt/sensor-meter";
import type { Stance, TiltControl } from "../../input/tilt/tilt-control";
import { TrayTilt } from "../../input/tilt/tray-tilt";
import { interrupt, type Pausable } from "../game/pausing";
import { isCalibrating, needsCalibration } from "./calibration-dialog";
import { useRotationLock } from "./rotation-lock";

export interface TiltUse {
  gameId: string;
  attempt: Pausable;
  control: TiltControl;
  /** Until the player chooses, tilt steers, or is turned on by a clear tip, or waits for its button. */
  atFirst: "on" | "offered" | "off";
  /** A timed game pauses if the sensor fails. */
  isTimed: boolean;
  /** False where this way of playing has no use for tilt. */
  isPossible?: boolean;
}

export interface GameTilt extends TiltUse {
  /** Undefined while tilt is only on offer. */
  choice: boolean | undefined;
  /** Whether the player can be taken to be playing by tilt. */
  steers: boolean;
  /** Whether the screen has turned while tilt steered. */
  hasTurned: boolean;
  choose: (isOn: boolean) => void;
}

const tilting = signal(false);

/** Whether the game on screen is being played by tilt. */
export function isTilting(): boolean {
  return tilting.value;
}

/** Who last steered which game by keys, stick or finger, so that the next level leaves them in peace too. */
const byHand = new Set<string>();

/** Reads the sensor while a game is on screen, unless the player has turned tilt off in it. */
export function useTilt(use: TiltUse): GameTilt {
  const { gameId, attempt, control, atFirst, isPossible = true } = use;
  const choiceNow = (): boolean | undefined =>
    settings.value.tiltIn[gameId] ?? (atFirst === "on" || undefined);
  const choice = choiceNow();
  const isRead = isPossible && choice !== false && !isCalibrating.value;
  const isReady = sensorState.value.kind === "ready";
  const steers =
    isPossible &&
    choice === true &&
    isReady &&
    control.stance.value !== "aside" &&
    !control.mayBeLaptop.value;

  const keep = (isOn: boolean): void =>
    settings.patch({ tiltIn: { ...settings.value.tiltIn, [gameId]: isOn } });
  const calibrateFirst = (): void => {
    if (use.isTimed && control.stance.peek() !== "expected") interrupt(attempt);
    control.take("expected");
    isCalibrating.value = true;
  };
  const choose = (isOn: boolean): void => {
    keep(isOn);
    control.take(isOn ? "steering" : "aside");
    control.recentre();
    if (isOn && needsCalibration()) calibrateFirst();
  };
  control.onTakeOver = (from) => {
    if (attempt.paused.value || attempt.outcome || openMenu()) return false;
    if (!choiceNow() && atFirst === "off") return false;
    if (!choiceNow()) keep(true);
    if (needsCalibration()) {
      calibrateFirst();
      return false;
    }
    if (from === "aside" && atFirst === "offered") notify(i18n.t("Tilt is on. Tip to move."));
    return true;
  };

  useLayoutEffect(() => {
    const who = `${currentPlayer().id} ${gameId}`;
    control.take(choice && !byHand.has(who) ? openingStance(use) : "aside");
    return control.stance.subscribe((stance) => void byHand[stance === "aside" ? "add" : "delete"](who));
  }, [control]);
  useLayoutEffect(() => (isRead ? control.start() : undefined), [control, isRead]);
  // Whoever closes the first calibration does not want to tilt, and is not asked again at every wobble.
  useOnEnd(isCalibrating.value, () => needsCalibration() && control.yieldToHand());
  useOnEnd(attempt.paused.value, () => control.regrip());
  useLayoutEffect(() => {
    tilting.value = steers;
    return () => (tilting.value = false);
  }, [steers]);
  useWhileSteering(use, steers && !attempt.paused.value && !attempt.outcome);
  useRotationLock(steers && !attempt.paused.value, control.stance.value === "steering", () => {
    if (use.isTimed) interrupt(attempt);
  });
  useLayoutEffect(() => (steers && control instanceof TrayTilt ? warnIfCoarse() : undefined), [steers]);
  useLayoutEffect(() => (atFirst === "on" && isRead ? tellIfWithheld() : undefined), [isRead]);
  return { ...use, choice, steers, hasTurned: useHasTurned(steers), choose };
}

function useHasTurned(steers: boolean): boolean {
  const [hasTurned, setTurned] = useState(false);
  useLayoutEffect(() => {
    const onTurn = (): void => setTurned(true);
    if (steers) screenOrientation().addEventListener("change", onTurn);
    return () => screenOrientation().removeEventListener("change", onTurn);
  }, [steers]);
  return hasTurned;
}

let wasToldOfRefusal = false;

/** Once a visit, a game that is made for tilt says why the browser gives none. Returns the function that stops watching. */
function tellIfWithheld(): () => void {
  return sensorState.subscribe((state) => {
    if (wasToldOfRefusal || state.kind !== "trouble" || !["insecure", "refused"].includes(state.cause))
      return;
    wasToldOfRefusal = true;
    notify(describeSensor(state));
  });
}

/** Once for each player. Returns the function that stops watching. */
function warnIfCoarse(): () => void {
  return sensorQuality.subscribe((quality) => {
    if (!quality || !isTooCoarse(quality) || settings.value.toldCoarseSensor) return;
    settings.patch({ toldCoarseSensor: true });
    notify(coarseWarning());
  });
}

/** Waiting to be sure of the first tip delays it, which only a game that is made for tilt can afford. */
function openingStance({ control, atFirst }: TiltUse): Stance {
  const goesOn = atFirst === "off" || (atFirst === "offered" && control.knownNeutral !== undefined);
  return goesOn && !needsCalibration() ? "steering" : "expected";
}

function useOnEnd(isSo: boolean, onEnd: () => void): void {
  const wasSo = useRef(isSo);
  useLayoutEffect(() => {
    if (wasSo.current && !isSo) onEnd();
    wasSo.current = isSo;
  }, [isSo]);
}

function useWhileSteering({ attempt, control, isTimed }: TiltUse, isPlaying: boolean): void {
  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    // Tilt goes on being reported while another window has the focus.
    const pause = (): void => interrupt(attempt);
    const allowSleep = keepAwake();
    addEventListener("blur", pause);
    const stopFollowing = sensorState.subscribe((state) => {
      if (state.kind === "ready" || control.stance.peek() !== "steering") return;
      // With no Resume to press, picking up a device that has slept must not be taken for a tip.
      if (!isTimed) return control.take("expected");
      pause();
      if (state.kind !== "searching") notify(describeSensor(state), "problem");
    });
    return () => {
      removeEventListener("blur", pause);
      allowSleep();
      stopFollowing();
    };
  }, [isPlaying, control]);
}
