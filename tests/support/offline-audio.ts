import * as webAudio from "node-web-audio-api";
import { vi } from "vitest";
import { range } from "../../renderer/engine/rules/lists";
import { Random } from "../../renderer/engine/rules/random";
import { barCount, barMs, soundsOfBar } from "../../renderer/engine/sound/song";
import { mixFor, synthesise } from "../../renderer/engine/sound/synthesis";

const { OfflineAudioContext, AudioBufferSourceNode } = webAudio;

/** Gives the synthesiser its nodes, and the same noise on every run. */
export function useOfflineAudio() {
  for (const [name, node] of Object.entries(webAudio)) if (name.endsWith("Node")) vi.stubGlobal(name, node);
  const random = new Random("noise");
  Math.random = () => random.fraction();
}

async function rendered(length, rate, build) {
  const context = new OfflineAudioContext(1, Math.ceil(length), rate);
  build(context);
  const samples = new Float32Array(context.length);
  (await context.startRendering()).copyFromChannel(samples, 0);
  return samples;
}

/** At full volume, before the mix. */
export function renderSounds(sounds, rate) {
  const endMs = Math.max(...sounds.map(({ delayMs = 0, durationMs }) => delayMs + durationMs));
  return rendered(((endMs + 20) * rate) / 1000, rate, ({ destination }) =>
    sounds.forEach((sound) => synthesise(sound, destination, 0)),
  );
}

/** Once through, with each bar ringing on into the next, and the last into the first. Like notes are rendered once. */
export async function renderPiece(score, rate) {
  const lengthOf = (ms) => Math.round((ms * rate) / 1000);
  const length = lengthOf(barCount(score) * barMs(score));
  const [samples, notes] = [new Float32Array(length), new Map()];
  for (const bar of range(barCount(score))) {
    for (const { delayMs, ...sound } of soundsOfBar(score, bar)) {
      const key = JSON.stringify(sound);
      if (!notes.has(key)) notes.set(key, await renderSounds([sound], rate));
      const [note, start] = [notes.get(key), lengthOf(bar * barMs(score) + delayMs)];
      for (let index = 0; index < note.length; index++) samples[(start + index) % length] += note[index];
    }
  }
  return samples;
}

/** What reaches the speaker. The mix has a moment of silence first, in which to settle. */
export function throughMix(samples, rate) {
  return rendered(samples.length + rate / 2, rate, (context) => {
    const buffer = context.createBuffer(1, samples.length, rate);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(mixFor(context)).connect(context.destination);
    source.start(0.45);
  });
}

export function peakOf(samples) {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

/** RMS, in decibels below full scale. */
export function loudnessOf(samples) {
  let energy = 0;
  for (let index = 0; index < samples.length; index++) energy += samples[index] * samples[index];
  return 10 * Math.log10(energy / samples.length);
}

/** That of every stretch of this length, half overlapping. */
export function loudnessesOf(samples, length) {
  return range(Math.floor((2 * samples.length) / length) - 1).map((index) =>
    loudnessOf(samples.subarray((index * length) / 2, (index * length) / 2 + length)),
  );
}
