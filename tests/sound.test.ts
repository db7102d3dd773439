import { describe, expect, test, vi } from "vitest";
import { range } from "../renderer/engine/rules/lists";
import { drone, play } from "../renderer/engine/sound/audio";
import { barCount, barMs, soundsOfBar } from "../renderer/engine/sound/song";
import { startRound } from "../renderer/games/cycles/rules/round";
import { readSetup } from "../renderer/games/cycles/rules/setup";
import { stepsOfPads } from "../renderer/games/simon/rules/game";
import { lightsOf } from "../renderer/games/simon/rules/timing";
import * as widgets from "../renderer/ui/widgets/sounds";
import {
  loudnessesOf,
  loudnessOf,
  peakOf,
  renderPiece,
  renderSounds,
  throughMix,
  useOfflineAudio,
} from "./support/offline-audio";

vi.mock("../renderer/engine/sound/audio", async (original) => ({
  ...(await original()),
  play: vi.fn(),
  drone: vi.fn(),
}));
vi.mock("../renderer/ui/window-state", () => ({ isTallWindow: { peek: () => false } }));
useOfflineAudio();

/** In dB of RMS below full scale, at full volume: an effect's loudest 50 ms, a whole piece, and any two seconds of one. */
const bands = { effect: [-41, -12], piece: [-28, -22], passage: [-33, -20] };
/** Low, for speed, but above twice the highest pitch. */
const rate = 17_000;

function expectWithin(decibels, [least, most]) {
  expect(decibels).toBeGreaterThan(least);
  expect(decibels).toBeLessThan(most);
}

const ownerOf = (path) => /(\w+)\/(?:view\/)?[\w-]+\.ts$/.exec(path)[1];
const soundFiles = import.meta.glob("../renderer/games/**/sounds.ts", { eager: true, import: "sounds" });
const musicFiles = import.meta.glob("../renderer/**/{music,theme-tune}.ts", { eager: true });

const each = (values) => values.map((value) => [value]);
const lit = (mode, pads, isCrossed = false) => [lightsOf(mode, [{ pads, isCrossed }]), mode];

/** What to call a sound with, where it takes anything: every voice, and the extremes. */
const calls = {
  "code key": each([1, 6]),
  "code mark": each(["correct", "close", "wrong", "hidden"]),
  "code unlock": each([600]),
  "cycles countdown": each([1, 0]),
  "cycles engines": each([4]),
  "maze call": each(range(9)),
  "maze thud": each(range(9)),
  "maze roll": each([60, 2000]),
  "maze stars": [[3, 300]],
  "roll knock": each([0, 1]),
  "roll apple": each([1, 9]),
  "roll key": each([1, 9]),
  "simon milestone": each([1, 4]),
  "simon tones": [
    ...range(6).map((pad) => lit("challenge", [pad])),
    ...range(4).map((pad) => lit("starter", [pad])),
    lit("challenge", [0, 1]),
    lit("challenge", [5], true),
  ],
  "simon tune": ["classic", "starter"].map((mode) => [stepsOfPads([0, 0, 0, 1, 2, 3]), mode]),
};
/** What a drone follows. */
const followed = {
  "cycles engines": startRound(readSetup("arcade-small-slow-open-1-easy-easy-easy-easy", "a"), 0),
  "roll rumble": 12,
};

const effects = [...Object.entries(soundFiles).map(([path, all]) => [ownerOf(path), all]), ["ui", widgets]]
  .flatMap(([owner, all]) => Object.entries(all).map(([name, make]) => [[owner, name].join(" "), make]))
  .filter(([name]) => name !== "simon wake")
  .flatMap(([name, make]) =>
    (calls[name] ?? [[]]).map((given, index) => [name, index, () => make(...given)]),
  );

test.each(effects)("%s (%i) is heard, and does not clip", async (name, _index, make) => {
  const sounds = [];
  play.mockImplementation((...more) => sounds.push(...more));
  drone.mockImplementation((wave) => ({
    set: (hertz, volume) => sounds.push({ wave, hertz, volume, held: true, durationMs: 500 }),
  }));
  make()?.follow?.(followed[name]);
  const samples = await throughMix(await renderSounds(sounds, rate), rate);
  expect(peakOf(samples)).toBeLessThan(1);
  expectWithin(Math.max(...loudnessesOf(samples, rate / 20)), bands.effect);
});

const pieces = Object.entries(musicFiles).flatMap(([path, scores]) =>
  Object.values(scores)
    .flat()
    .map((score, index) => [ownerOf(path), index, score]),
);

describe.each(pieces)("the music of %s (%i)", (_owner, _index, score) => {
  test("runs a minute before it repeats, in bars of one length with a chord each", () => {
    const { form, bass, arpeggio, drums = bass + bass } = score;
    const bars = range(2 * barCount(score)).map((bar) => JSON.stringify(soundsOfBar(score, bar)));
    const period = bars.findIndex(
      (_, shift) => shift > 0 && bars.slice(shift).every((bar, index) => bar === bars[index]),
    );
    expect(period * barMs(score)).toBeGreaterThanOrEqual(60_000);
    expect([arpeggio.length, drums.length / 2]).toEqual([bass.length, bass.length]);
    for (const { tune, chords } of form)
      expect(tune.split(" ").map((bar) => bar.length)).toEqual(Array.from(chords, () => bass.length));
  });

  test("is heard throughout, and does not clip", async () => {
    const samples = await throughMix(await renderPiece(score, rate), rate);
    const passages = loudnessesOf(samples, 2 * rate);
    expect(peakOf(samples)).toBeLessThan(1);
    expectWithin(loudnessOf(samples), bands.piece);
    for (const passage of passages) expectWithin(passage, bands.passage);
  });
});

test("the launcher and every game have music, but for Simon, whose tones are the game", () => {
  expect([...new Set(pieces.map(([owner]) => String(owner)))].sort()).toEqual([
    "code",
    "cycles",
    "launcher",
    "maze",
    "roll",
  ]);
  const playables = import.meta.glob("../renderer/games/**/playable.ts", {
    eager: true,
    query: "?raw",
    import: "default",
  });
  expect(
    Object.keys(playables)
      .filter((path) => !/\bmusic\b/.test(playables[path]))
      .map(ownerOf),
  ).toEqual(["simon"]);
});
