import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { memoryHost } from "../../../tests/support/saves";
import { instruments, scales } from "./song";

vi.mock("./synthesis", () => ({
  rampSeconds: 0,
  mixFor: () => new GainNode(),
  synthesise: ({ wave }, fader, seconds) => wave === "triangle" && bars.push({ fader, seconds }),
}));

/** One note to a bar of a second. */
const tune = () => ({
  tempo: 60,
  key: 60,
  scale: scales.major,
  form: [{ tune: "1.", chords: "1" }],
  lead: instruments.pluck,
  arpeggio: "..",
  bass: "..",
});
const pass = (seconds) => vi.advanceTimersByTime(seconds * 1000);
let bars, isRunning, audio, wantMusic;

beforeEach(async () => {
  vi.resetModules();
  const [players, player] = [await import("../players/players"), await import("./music-player")];
  await players.loadSaves(memoryHost());
  [audio, wantMusic, bars, isRunning] = [await import("./audio"), player.wantMusic, [], false];
  vi.useFakeTimers();
  vi.stubGlobal(
    "AudioContext",
    class {
      get currentTime() {
        return performance.now() / 1000;
      }
      resume = () => (isRunning = true);
      suspend = () => (isRunning = false);
    },
  );
  vi.stubGlobal(
    "GainNode",
    class {
      gain = { setTargetAtTime: (level) => (this.level = level) };
      connect = (next) => next;
      disconnect() {}
    },
  );
  player.followMusic();
});
afterEach(() => vi.useRealTimers());

/** Over the next seconds: whether any bar begins, the level that the latest is heading for, and whether the audio is awake. */
function heard() {
  const before = bars.length;
  pass(5);
  return [bars.length > before, bars.at(-1)?.fader.level, isRunning];
}
const [playing, faded] = [
  [true, 0.5, true],
  [false, 0, false],
];

function begin() {
  const withdraw = wantMusic(tune());
  audio.activityCount.value++;
  expect(heard()).toEqual(playing);
  return withdraw;
}

test("music waits for the player, and then its bars follow without a gap", () => {
  wantMusic(tune());
  expect(heard()).toEqual([false, undefined, false]);
  begin();
  expect(bars.map(({ seconds }) => Math.round(1000 * (seconds - bars[0].seconds)))).toEqual([
    0, 1000, 2000, 3000, 4000, 5000,
  ]);
});

test("it fades after ninety idle seconds, lets the audio sleep, and returns at a press", () => {
  begin();
  pass(79);
  expect(heard()).toEqual(playing);
  pass(2);
  expect(heard()).toEqual(faded);
  audio.activityCount.value++;
  expect(heard()).toEqual(playing);
});

test("mute stops music and effects, until it is lifted", () => {
  begin();
  audio.muted.set(true);
  audio.play({ wave: "triangle", hertz: 440, durationMs: 9000 });
  expect(heard()).toEqual(faded);
  audio.muted.set(false);
  expect(heard()).toEqual(playing);
});

test("one piece fades into the next, and the last fades when no screen wants it", () => {
  begin()();
  const withdraw = begin();
  expect(bars[0].fader.level).toBe(0);
  withdraw();
  pass(1);
  expect(heard()).toEqual(faded);
});
