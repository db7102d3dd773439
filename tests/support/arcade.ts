import { AttemptList } from "../../renderer/engine/attempts/attempt-list";
import { savesInUse } from "../../renderer/engine/saves/save";

/** A clock that moves only when told to. By its first date, no daily is late. */
export function manualClock(today = () => "1970-01-01") {
  let nowMs = 0;
  const timers = new Set();
  return {
    now: () => nowMs,
    today,
    after(delayMs, act) {
      const timer = { atMs: nowMs + Math.max(0, delayMs), act };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(durationMs) {
      const endMs = nowMs + durationMs;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.atMs - b.atMs);
        if (!next || next.atMs > endMs) break;
        timers.delete(next);
        nowMs = next.atMs;
        next.act();
      }
      nowMs = endMs;
    },
  };
}

/** Stands in for a scene or a set of sounds: whatever it is asked to do, it does nothing. */
export const mute = (own = {}) => new Proxy(own, { get: (target, name) => target[name] ?? (() => () => {}) });

/** One game for the current player, with no page. `enter` opens an attempt and puts it on screen. */
export function tableFor(game, rules, clock = manualClock()) {
  const [attempts, records, replays] = game.formats;
  const list = new AttemptList(
    { ...game, formats: { attempts, records, replays } },
    rules,
    savesInUse().player,
    clock,
  );
  let hide;
  const leave = () => hide?.();
  function show(id) {
    leave();
    const attempt = list.resume(id);
    hide = attempt.show();
    return attempt;
  }
  return {
    list,
    clock,
    show,
    leave,
    enter(setup, purpose = { kind: "play" }) {
      leave();
      return show(list.open(setup, purpose));
    },
    replaysOf: (mode) => savesInUse().player.file(replays).value[mode],
  };
}

export const playAll = (attempt, moves) => moves.forEach((move) => attempt.play(move));
export const mazeMoves = (letters) => Array.from(letters, (letter) => "URDL".indexOf(letter));

/** Repeats so many rounds of Simon Says without a slip. */
export function repeatRounds(attempt, rounds) {
  for (let round = 0; round < rounds; round++)
    playAll(attempt, ["shown", ...attempt.state.sequence.flatMap(({ pads }) => pads)]);
}

export function slip(attempt) {
  playAll(attempt, ["shown", (attempt.state.sequence[0].pads[0] + 1) % 3]);
}
