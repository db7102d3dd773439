import { computed, effect, signal, untracked } from "@preact/signals";
import { settings } from "../players/settings";
import { muted, activityCount, wakeAudio } from "./audio";
import { barMs, type Song, soundsOfBar } from "./song";
import { synthesise } from "./synthesis";

const fadeSeconds = 1.2;
const lookAheadSeconds = 0.8;
const pollMs = 250;
const idleMs = 90_000;

const wanted = signal<{ song: Song } | undefined>(undefined);
const isAwake = signal(false);

/** Asks for a song to be played. Returns the function that cancels the request. */
export function wantMusic(song: Song): () => void {
  const request = (wanted.value = { song });
  // A moment later, so that a screen with the same music takes over without a break.
  return () => void setTimeout(() => wanted.peek() === request && (wanted.value = undefined), 300);
}

/** The bar at which each song was left, so that a pause or a menu does not start it over. */
const resumeBars = new WeakMap<Song, number>();

/** Fades a song in. Returns the function that fades it out. */
function playSong(song: Song, volume: number): () => void {
  const { context, mix } = wakeAudio();
  const fader = new GainNode(context, { gain: 0 });
  fader.connect(mix);
  fader.gain.setTargetAtTime(volume, context.currentTime, fadeSeconds / 3);
  let nextSeconds = 0;
  const timer = setInterval(() => {
    wakeAudio();
    nextSeconds = Math.max(nextSeconds, context.currentTime + 0.05);
    if (nextSeconds > context.currentTime + lookAheadSeconds) return;
    const bar = resumeBars.get(song) ?? 0;
    for (const sound of soundsOfBar(song, bar)) synthesise(sound, fader, nextSeconds);
    resumeBars.set(song, bar + 1);
    nextSeconds += barMs(song) / 1000;
  }, pollMs);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, fadeSeconds / 3);
    setTimeout(() => fader.disconnect(), fadeSeconds * 2000);
  };
}

/** Starts the music at the player's first press, and fades it out when they are idle, so that the audio device can sleep. */
export function followMusic(): void {
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  effect(() => {
    if (activityCount.value === 0) return;
    isAwake.value = true;
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => (isAwake.value = false), idleMs);
  });
  const song = computed(() => (isAwake.value && !muted.value ? wanted.value?.song : undefined));
  const volume = computed(() => settings.value.musicVolume);
  effect(() => {
    const [playing, level] = [song.value, volume.value];
    return playing && level > 0 ? untracked(() => playSong(playing, level)) : undefined;
  });
}
