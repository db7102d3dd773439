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
  /** For a note that swells in. */
  attackMs?: number;
  lowPassHertz?: number;
  music?: boolean;
}

/** Long enough to avoid a click, too short to hear as a fade. */
export const rampSeconds = 0.008;

/** The node that mixes all sounds. It limits the peaks when many play at once. */
export const mixFor = (context: BaseAudioContext): AudioNode =>
  new DynamicsCompressorNode(context, { threshold: -10 });

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    new Float32Array(noise.length).map(() => Math.random() * 2 - 1),
    0,
  );
  noises.set(context, noise);
  return noise;
}

export function voiceOf(
  context: BaseAudioContext,
  wave: Sound["wave"],
): { voice: BiquadFilterNode | OscillatorNode; source: AudioScheduledSourceNode } {
  if (wave !== "noise") {
    const voice = new OscillatorNode(context, { type: wave });
    return { voice, source: voice };
  }
  const voice = new BiquadFilterNode(context, { type: "bandpass" });
  const source = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
  source.connect(voice);
  return { voice, source };
}

/** Plays a sound into a node, from a time on its context's clock. Returns the function that cuts it short. */
export function synthesise(sound: Sound, into: AudioNode, fromSeconds: number, gain = 1): () => void {
  const { wave, hertz, toHertz, durationMs, delayMs = 0, volume = 0.3, attackMs = 0, lowPassHertz } = sound;
  const { context } = into;
  const [start, level] = [fromSeconds + delayMs / 1000, volume * gain];
  const end = start + durationMs / 1000;
  const attack = Math.max(rampSeconds, attackMs / 1000);

  const { voice, source } = voiceOf(context, wave);
  voice.frequency.setValueAtTime(hertz, start);
  if (toHertz) voice.frequency.exponentialRampToValueAtTime(toHertz, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + attack);
  if (sound.held) envelope.gain.setValueAtTime(level, end - attack);
  else envelope.gain.exponentialRampToValueAtTime(level / 100, end - rampSeconds);
  envelope.gain.linearRampToValueAtTime(0, end);

  const shaped = lowPassHertz
    ? voice.connect(new BiquadFilterNode(context, { frequency: lowPassHertz }))
    : voice;
  shaped.connect(envelope).connect(into);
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
