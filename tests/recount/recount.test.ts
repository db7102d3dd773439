import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isCounted } from "../renderer/engine/attempts/purpose";
import { loadSaves } from "../renderer/engine/players/players";
import { down, up } from "../renderer/engine/rules/direction";
import { sum } from "../renderer/engine/rules/lists";
import { savesInUse } from "../renderer/engine/saves/save";
import { code } from "../renderer/games/code";
import { codeRules, setupFor } from "../renderer/games/code/rules/game";
import { cycles } from "../renderer/games/cycles";
import { cyclesRules } from "../renderer/games/cycles/rules/match";
import { readSetup as cyclesSetup } from "../renderer/games/cycles/rules/setup";
import { maze } from "../renderer/games/maze";
import { campaignSetup } from "../renderer/games/maze/campaign";
import { mazeRules } from "../renderer/games/maze/rules/game";
import { simon } from "../renderer/games/simon";
import { simonRules } from "../renderer/games/simon/rules/game";
import { readSetup } from "../renderer/games/simon/rules/game-id";
import { tableFor } from "./support/arcade";
import { ticksOf } from "./support/recorded-ticks";
import { memoryHost } from "./support/saves";

/** For each game: some set-ups, and a move that is mostly sensible. */
const players = [
  {
    game: maze,
    rules: mazeRules,
    setups: [
      campaignSetup("1-01"),
      campaignSetup("1-02"),
      { ...campaignSetup("1-01"), mode: "easy", seed: "a" },
      { ...campaignSetup("1-02"), mode: "easy", seed: "b" },
    ],
    moveFor: (_state, draw) => [1, 0, 3, 1, 0, 2][draw % 6],
  },
  {
    game: code,
    rules: codeRules,
    setups: ["classic", "expert"].flatMap((mode) => ["a", "b"].map((seed) => setupFor({ mode, seed }))),
    moveFor: (state, draw) => (draw % 5 === 0 ? state.secret : "1111"),
  },
  {
    game: simon,
    rules: simonRules,
    setups: ["classic", "party-2"].flatMap((mode) =>
      ["a", "b"].map((seed) => readSetup(mode, seed, { goal: 8, players: 2 })),
    ),
    moveFor: ({ phase, sequence, position }, draw) =>
      ({ waiting: "ready", watch: "shown" })[phase] ??
      (draw % 6 === 0 ? draw % 4 : (sequence[position]?.pads[0] ?? 0)),
  },
  {
    game: cycles,
    rules: cyclesRules,
    setups: [
      ["1", "a"],
      ["1", "b", "-s0"],
      ["3", "a"],
      ["3", "b"],
    ].map(([target, seed, stabilisers = ""]) =>
      cyclesSetup(`classic-small-fast-open-${target}-person-person${stabilisers}`, seed),
    ),
    moveFor: (_state, draw) => ticksOf(draw % 4 ? 40 : 7, { 0: [draw % 3 ? [1, down] : [0, up]] }),
  },
];

const steps =
  "move move move move move move undo rewind hint pause wait open open retry giveUp fullDisk relaunch".split(
    " ",
  );
const purposes = [
  { kind: "play" },
  { kind: "play" },
  { kind: "shared" },
  { kind: "practice" },
  { kind: "test" },
];

/** The records of a mode, worked out from a plain list of attempts. */
function recount(attempts, { id, lowerIsBetter, hasSecret }) {
  const ended = attempts.filter(
    ({ mode, kind, end }) => mode === id && end && kind !== "practice" && kind !== "test",
  );
  const unaided = ended
    .filter(({ kind, end }) => !end.hinted && !(hasSecret && kind === "shared"))
    .map(({ end }) => end);
  const ranks = attempts.flatMap(({ mode, kind, endings }) =>
    mode !== id || kind === "practice" || kind === "test" || (hasSecret && kind === "shared")
      ? []
      : endings.filter(({ score, hinted }) => score !== undefined && !hinted),
  );
  const [best] = ranks.sort((a, b) => b.won - a.won || (a.score - b.score) * (lowerIsBetter ? 1 : -1));
  const winTimes = unaided.filter(({ won }) => won).map(({ timeMs }) => timeMs);
  return {
    played: ended.length,
    won: ended.filter(({ end }) => end.won).length,
    best: best && { score: best.score, won: best.won },
    bestTimeMs: winTimes.length > 0 ? Math.min(...winTimes) : undefined,
  };
}

test.each(players)(
  "whatever is done to $game.id, its records equal a recount",
  async ({ game, rules, setups, moveFor }) => {
    const seen = new Set();
    const run = async (script) => {
      const host = memoryHost();
      await loadSaves(host);
      let table = tableFor(game, rules);
      const byId = new Map();
      let attempt, model;

      const end = (entry, outcome) => {
        const timeMs = rules.durationMs ? sum(entry.moves.map(rules.durationMs)) : entry.timeMs;
        entry.endings.push((entry.end = { ...outcome, hinted: entry.hinted, timeMs }));
      };
      const abandon = (entry) => {
        if (entry.hasBegun && !rules.outcome(entry.state))
          end(entry, { won: false, score: rules.scoreSoFar?.(entry.state) });
      };
      const open = (setup, purpose) => {
        table.leave();
        const replaced = table.list.replacedBy(setup, purpose);
        if (replaced) abandon(byId.get(replaced.id));
        const id = table.list.open(setup, purpose);
        attempt = table.show(id);
        model = byId.get(id) ?? {
          id,
          mode: setup.mode,
          kind: purpose.kind,
          hinted: "stabilised" in setup,
          timeMs: 0,
          endings: [],
          state: attempt.state,
        };
        byId.set(id, model);
      };
      const acts = {
        move(draw) {
          if (attempt.paused.value || !attempt.play(moveFor(attempt.state, draw))) return;
          model.hasBegun ||= rules.hasBegun?.(attempt.state) ?? true;
          model.moves = [...attempt.log.moves];
          if (attempt.outcome) end(model, attempt.outcome);
        },
        undo: () => game === maze && attempt.undo(),
        rewind: () => game === maze && attempt.rewind(),
        hint() {
          // Light Cycles has stabilisers instead.
          if (attempt.outcome || game === cycles) return;
          attempt.markHinted();
          model.hinted = true;
        },
        pause: (draw) => (attempt.paused.value = draw % 3 === 0),
        wait(draw) {
          table.clock.pass(draw * 100);
          if (!attempt.paused.value && !attempt.outcome) model.timeMs += draw * 100;
        },
        open: (draw) => open(setups[draw % setups.length], purposes[draw % purposes.length]),
        retry: () => open(attempt.setup, attempt.purpose),
        giveUp(draw) {
          abandon(model);
          table.list.giveUp(model.id);
          acts.open(draw);
        },
        fullDisk: (draw) => (host.isFull = draw % 2 === 0),
        async relaunch() {
          table.leave();
          host.isFull = false;
          await savesInUse().store.flush();
          await loadSaves(host);
          table = tableFor(game, rules);
          attempt = table.show(model.id);
        },
      };

      acts.open(0);
      for (const [step, draw] of [...script, ["relaunch"]]) {
        await acts[step](draw);
        model.state = attempt.state;
        for (const mode of game.modes) {
          const { played, won, best, bestTimeMs } = game.recordOf(mode.id);
          // Node's own assertions, being far quicker in a loop this hot.
          assert.deepEqual({ played, won, best, bestTimeMs }, recount([...byId.values()], mode));
          assert.equal(game.hasReplay(mode.id, "best"), best !== undefined);
          if (won > 0) seen.add("win");
          if (played > won) seen.add("loss");
        }
      }
      // Whatever had progress has been counted, or can still be reached.
      const listed = new Set(game.attempts().map(({ id }) => id));
      const lost = [...byId.values()].filter(
        ({ id, kind, hasBegun, end }) => isCounted({ kind }) && hasBegun && !end && !listed.has(id),
      );
      expect(lost).toEqual([]);
    };
    const anyScript = fc.array(fc.tuple(fc.constantFrom(...steps), fc.nat(59)), {
      minLength: 60,
      maxLength: 120,
    });
    await fc.assert(fc.asyncProperty(anyScript, run), { numRuns: 60 });
    expect(seen).toEqual(new Set(["win", "loss"]));
  },
);
