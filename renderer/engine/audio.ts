import { settings } from "./settings";

export interface Sound {
  /** Noise is filtered around its pitch. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  hertz: number;
  toHertz?: number;
  durationMs: number;
  delayMs?: number;
  volume?: number;
  /** Holds its level to the end instead of dying away. */
  held?: boolean;
  lowPassHertz?: number;
  music?: boolean;
}

/** Long enough to avoid a click, too short to hear as a fade. */
const rampSeconds = 0.008;
const idleBeforeSleepMs = 3000;

let output: { context: AudioContext; mix: AudioNode; noise: AudioBuffer } | undefined;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;
let busyUntilMs = 0;

function openOutput(): NonNullable<typeof output> {
  const context = new AudioContext();
  const mix = new DynamicsCompressorNode(context, { threshold: -10 });
  mix.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return { context, mix, noise };
}

/** Opening the sound device holds the page up, so it is done, and the device put to sleep, before any game. */
export function warmAudio(): void {
  if (output) return;
  output = openOutput();
  void output.context.suspend();
}

/** Starts the sound device ahead of a first tone. It goes back to sleep when it has been idle a while. */
export function wakeAudio(forMs = 0): NonNullable<typeof output> {
  const { context } = (output ??= openOutput());
  // Whatever its state says, since that lags behind a request to suspend it.
  void context.resume();
  busyUntilMs = Math.max(busyUntilMs, performance.now() + forMs);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => void context.suspend(), busyUntilMs - performance.now() + idleBeforeSleepMs);
  return output;
}

/** Schedules sounds on the audio clock. Returns the function that cuts them short. */
export function play(...sounds: Sound[]): () => void {
  const stops = sounds.map((sound) => schedule(sound));
  return () => stops.forEach((stop) => stop());
}

/** `fromSeconds` is a time on the audio clock, for music that must keep its beat. */
export function schedule(sound: Sound, fromSeconds?: number): () => void {
  const { wave, hertz, toHertz, durationMs, delayMs = 0, volume = 0.3, lowPassHertz } = sound;
  const level = volume * (sound.music ? settings.value.musicVolume : settings.value.effectsVolume);
  if (level === 0) return () => {};
  const { context, mix } = wakeAudio(delayMs + durationMs);
  const start = (fromSeconds ?? context.currentTime + rampSeconds) + delayMs / 1000;
  const end = start + durationMs / 1000;

  const { voice, source } = voiceOf(wave);
  voice.frequency.setValueAtTime(hertz, start);
  if (toHertz) voice.frequency.exponentialRampToValueAtTime(toHertz, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + rampSeconds);
  if (sound.held) envelope.gain.setValueAtTime(level, end - rampSeconds);
  else envelope.gain.exponentialRampToValueAtTime(level / 100, end - rampSeconds);
  envelope.gain.linearRampToValueAtTime(0, end);

  const shaped = lowPassHertz
    ? voice.connect(new BiquadFilterNode(context, { frequency: lowPassHertz }))
    : voice;
  shaped.connect(envelope).connect(mix);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
  return () => {
    envelope.gain
      .cancelScheduledValues(context.currentTime)
      .setTargetAtTime(0, context.currentTime, rampSeconds / 2);
    source.stop(Math.min(end, context.currentTime + rampSeconds * 5));
  };
}

function voiceOf(wave: Sound["wave"]): {
  voice: BiquadFilterNode | OscillatorNode;
  source: AudioScheduledSourceNode;
} {
  const { context, noise } = (output ??= openOutput());
  if (wave !== "noise") {
    const voice = new OscillatorNode(context, { type: wave });
    return { voice, source: voice };
  }
  const voice = new BiquadFilterNode(context, { type: "bandpass" });
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  source.connect(voice);
  return { voice, source };
}

/** A sound that goes on, and glides to each pitch and volume that it is given. */
export function drone(wave: Sound["wave"]): {
  /** `pan` runs from -1 on the left to 1 on the right. */
  set: (hertz: number, volume: number, pan?: number) => void;
  stop: () => void;
} {
  const { context, mix } = wakeAudio();
  const { voice, source } = voiceOf(wave);
  const envelope = new GainNode(context, { gain: 0 });
  const panner = new StereoPannerNode(context);
  voice.connect(envelope).connect(panner).connect(mix);
  source.onended = () => panner.disconnect();
  source.start();
  const glide = (parameter: AudioParam, value: number): void =>
    void parameter.setTargetAtTime(value, context.currentTime, 0.03);
  return {
    set(hertz, volume, pan = 0) {
      glide(panner.pan, pan);
      if (volume > 0) wakeAudio();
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
