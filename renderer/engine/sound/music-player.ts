import { computed, effect, signal, untracked } from "@preact/signals";
import { muted, signsOfLife, wakeAudio } from "../audio";
import { settings } from "../settings";
import { barMs, type Score, soundsOfBar } from "./score";
import { synthesise } from "./synthesis";

const fadeSeconds = 1.2;
const lookAheadSeconds = 0.8;
const pollMs = 250;
const idleMs = 90_000;

const wanted = signal<{ score: Score } | undefined>(undefined);
const isAwake = signal(false);

/** Returns the function that withdraws the wish. */
export function wantMusic(score: Score): () => void {
  const wish = (wanted.value = { score });
  // A moment later, so that a screen with the same music takes over without a break.
  return () => void setTimeout(() => wanted.peek() === wish && (wanted.value = undefined), 300);
}

/** The bar at which each score was left, so that a pause or a menu does not start it over. */
const bookmarks = new WeakMap<Score, number>();

/** Fades a score in. Returns the function that fades it out. */
function perform(score: Score, volume: number): () => void {
  const { context, mix } = wakeAudio();
  const fader = new GainNode(context, { gain: 0 });
  fader.connect(mix);
  fader.gain.setTargetAtTime(volume, context.currentTime, fadeSeconds / 3);
  let nextSeconds = 0;
  const timer = setInterval(() => {
    wakeAudio();
    nextSeconds = Math.max(nextSeconds, context.currentTime + 0.05);
    if (nextSeconds > context.currentTime + lookAheadSeconds) return;
    const bar = bookmarks.get(score) ?? 0;
    for (const sound of soundsOfBar(score, bar)) synthesise(sound, fader, nextSeconds);
    bookmarks.set(score, bar + 1);
    nextSeconds += barMs(score) / 1000;
  }, pollMs);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, fadeSeconds / 3);
    setTimeout(() => fader.disconnect(), fadeSeconds * 2000);
  };
}

/** Music waits for a first sign of the player, and fades when there has been none for a while, so that the audio can sleep. */
export function followMusic(): void {
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  effect(() => {
    if (signsOfLife.value === 0) return;
    isAwake.value = true;
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => (isAwake.value = false), idleMs);
  });
  const score = computed(() => (isAwake.value && !muted.value ? wanted.value?.score : undefined));
  const volume = computed(() => settings.value.musicVolume);
  effect(() => {
    const [playing, level] = [score.value, volume.value];
    return playing && level > 0 ? untracked(() => perform(playing, level)) : undefined;
  });
}
