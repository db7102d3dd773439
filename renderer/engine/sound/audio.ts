import { i18n } from "@lingui/core";
import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { settings } from "../players/settings";
import { Save } from "../saves/save";
import { mixFor, rampSeconds, type Sound, synthesise, voiceOf } from "./synthesis";

export const muted = new Save<boolean>("device", {
  name: "muted",
  label: () => i18n.t("Mute"),
  schema: v.boolean(),
  empty: false,
});

export function toggleMute(): void {
  muted.set(!muted.value);
}

const idleBeforeSleepMs = 3000;

let output: { context: AudioContext; mix: AudioNode } | undefined;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;
let busyUntilMs = 0;

/** Counts the player's presses, and the sounds that their play has made. */
export const activityCount = signal(0);

function openOutput(): NonNullable<typeof output> {
  const context = new AudioContext();
  const mix = mixFor(context);
  const master = new GainNode(context);
  mix.connect(master).connect(context.destination);
  effect(() => void master.gain.setTargetAtTime(muted.value ? 0 : 1, context.currentTime, rampSeconds));
  return { context, mix };
}

/** Opening the sound device blocks the page, so this opens and suspends it before any game starts. */
export function warmAudio(): void {
  if (output) return;
  output = openOutput();
  void output.context.suspend();
}

/** Starts the sound device ahead of a first tone. It goes back to sleep when it has been idle a while. */
export function wakeAudio(forMs = 0): NonNullable<typeof output> {
  const { context } = (output ??= openOutput());
  // Resume without checking `state`, which can still say "running" after a request to suspend.
  void context.resume();
  busyUntilMs = Math.max(busyUntilMs, performance.now() + forMs);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => void context.suspend(), busyUntilMs - performance.now() + idleBeforeSleepMs);
  return output;
}

/** Safari starts the sound device only inside a press, and needs another after a call or an alarm has taken it. */
export function wakeAudioOnPresses(): void {
  const wake = (): void => {
    if (!muted.value && output?.context.state !== "running") wakeAudio();
  };
  for (const press of ["touchend", "click", "keydown"]) addEventListener(press, wake, true);
}

/** Schedules sounds on the audio clock. Returns the function that cuts them short. */
export function play(...sounds: Sound[]): () => void {
  activityCount.value = activityCount.peek() + 1;
  const stops = sounds.flatMap((sound) => {
    const gain = muted.value ? 0 : sound.music ? settings.value.musicVolume : settings.value.effectsVolume;
    if (gain === 0) return [];
    const { context, mix } = wakeAudio((sound.delayMs ?? 0) + sound.durationMs);
    return synthesise(sound, mix, context.currentTime + rampSeconds, gain);
  });
  return () => stops.forEach((stop) => stop());
}

export interface Drone {
  /** `pan` runs from -1 on the left to 1 on the right. */
  set: (hertz: number, volume: number, pan?: number) => void;
  stop: () => void;
}

/** A sound that goes on, and glides to each pitch and volume that it is given. */
export function drone(wave: Sound["wave"]): Drone {
  const { context, mix } = wakeAudio();
  const { voice, source } = voiceOf(context, wave);
  const [envelope, panner] = [new GainNode(context, { gain: 0 }), new StereoPannerNode(context)];
  voice.connect(envelope).connect(panner).connect(mix);
  source.onended = () => panner.disconnect();
  source.start();
  const glide = (parameter: AudioParam, value: number): void =>
    void parameter.setTargetAtTime(value, context.currentTime, 0.03);
  return {
    set(hertz, volume, pan = 0) {
      if (volume > 0) wakeAudio();
      glide(panner.pan, pan);
      glide(voice.frequency, hertz);
      glide(envelope.gain, volume * settings.value.effectsVolume);
    },
    stop() {
      glide(envelope.gain, 0);
      source.stop(context.currentTime + 0.2);
    },
  };
}

/** Notes one after another, such as a fanfare. */
export function melody(pitches: number[], stepMs: number, voice: Omit<Sound, "hertz">): Sound[] {
  return pitches.map((hertz, index) => ({ ...voice, hertz, delayMs: (voice.delayMs ?? 0) + index * stepMs }));
}
