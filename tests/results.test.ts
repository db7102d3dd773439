import { beforeEach, describe, expect, test } from "vitest";
import { purposeOfRetry } from "../renderer/engine/attempts/purpose";
import { loadSaves } from "../renderer/engine/players/players";
import { daily } from "../renderer/engine/results/daily";
import { clockTime } from "../renderer/engine/text/words";
import { code } from "../renderer/games/code";
import { codeRules, setupFor } from "../renderer/games/code/rules/game";
import { cycles } from "../renderer/games/cycles";
import { cyclesRules, withRound } from "../renderer/games/cycles/rules/match";
import { readSetup as cyclesSetup } from "../renderer/games/cycles/rules/setup";
import { maze } from "../renderer/games/maze";
import { campaignSetup } from "../renderer/games/maze/campaign";
import { ownSetup } from "../renderer/games/maze/open-level";
import { mazeRules } from "../renderer/games/maze/rules/game";
import { starsIn } from "../renderer/games/maze/saves";
import { simon } from "../renderer/games/simon";
import { simonRules } from "../renderer/games/simon/rules/game";
import { readSetup } from "../renderer/games/simon/rules/game-id";
import { mazeMoves, playAll, repeatRounds, slip, tableFor } from "./support/arcade";
import { level } from "./support/boards";
import { spiral } from "./support/files";
import { ticksOf } from "./support/recorded-ticks";
import { memoryHost } from "./support/saves";

beforeEach(() => loadSaves(memoryHost()));

const codeSetup = setupFor({ mode: "classic", seed: "a" });
const secret = "5552";
const simonSetup = (mode, seed = "a") => readSetup(mode, seed, { goal: 8, players: 2 });
const today = { kind: "daily", date: "2026-12-25" };

describe("time", () => {
  test("a match takes the sum of its rounds, however long one is", () => {
    const attempt = tableFor(cycles, cyclesRules).enter(cyclesSetup("arcade", "a"));
    for (const [seconds, loser] of [
      [72, 1],
      [12, 0],
      [90, 1],
      [59, 1],
    ]) {
      const { round } = attempt.state;
      const riders = round.riders.map((rider, seat) => ({ ...rider, isOut: seat === loser }));
      attempt.play(ticksOf(seconds * 50), withRound(attempt.state, { ...round, riders }));
    }
    expect(clockTime(cycles.recordOf("arcade").bestTimeMs)).toBe("3:53");
  });

  test("stops on Pause", () => {
    const { enter, clock } = tableFor(code, codeRules);
    const attempt = enter(codeSetup);
    clock.pass(1000);
    attempt.paused.value = true;
    clock.pass(12_000);
    attempt.paused.value = false;
    attempt.play(secret);
    expect(code.recordOf("classic").bestTimeMs).toBe(1000);
  });

  test("stops off the screen, and carries on after Continue", () => {
    const { enter, leave, show, clock } = tableFor(code, codeRules);
    enter(codeSetup);
    clock.pass(8000);
    leave();
    clock.pass(60_000);
    show(code.attempts()[0].id).play(secret);
    expect(code.recordOf("classic").bestTimeMs).toBe(8000);
  });
});

describe("attempts", () => {
  test("a retry after a loss is a second attempt, and the last replay", () => {
    const { enter, replaysOf } = tableFor(maze, mazeRules);
    for (const letters of ["RLRLR", "RLRLU"]) playAll(enter(campaignSetup("1-01")), mazeMoves(letters));
    expect([maze.recordOf("campaign").played, replaysOf("campaign").last.moves]).toEqual([
      2,
      mazeMoves("RLRLU"),
    ]);
  });

  test("undoing out of a loss carries on the same attempt", () => {
    const attempt = tableFor(maze, mazeRules).enter(campaignSetup("1-01"));
    playAll(attempt, mazeMoves("RLRLR"));
    attempt.undo();
    attempt.undo();
    playAll(attempt, mazeMoves("U"));
    expect(maze.recordOf("campaign")).toMatchObject({ played: 1, won: 1, best: { score: 2 } });
    expect(starsIn()).toBe(2);
  });

  test("Party is no win for the player who goes out", () => {
    const attempt = tableFor(simon, simonRules).enter(simonSetup("party-2"));
    attempt.play("ready");
    slip(attempt);
    expect(simon.recordOf("party")).toMatchObject({ played: 1, won: 0 });
    expect(simon.recordOf("party").best).toBeUndefined();
  });

  test("an endless run that is given up keeps the level that it reached", () => {
    const { enter } = tableFor(simon, simonRules);
    const first = enter(simonSetup("classic"));
    repeatRounds(first, 4);
    slip(first);
    repeatRounds(enter(simonSetup("classic", "b")), 6);
    expect(simon.recordOf("classic").best.score).toBe(5);
    enter(simonSetup("classic", "c"));
    expect(simon.recordOf("classic")).toMatchObject({ played: 2, best: { score: 7 } });
  });

  test("each level, mode and daily keeps its own place, and opening it again resumes it", async () => {
    const { enter } = tableFor(maze, mazeRules);
    const own = await ownSetup({ ...level(spiral), name: "Spiral" }, "outside");
    const places = [
      [campaignSetup("1-01")],
      [campaignSetup("1-04")],
      [own],
      [{ ...own, origin: "editor" }, { kind: "test" }],
      [{ ...own, mode: "medium", seed: "a" }],
      [
        { ...own, mode: "medium", seed: "2026-12-24" },
        { ...today, date: "2026-12-24" },
      ],
      [{ ...own, mode: "medium", seed: "2026-12-25" }, today],
    ];
    for (const place of places) playAll(enter(...place), mazeMoves("R"));
    expect(places.map((place) => enter(...place).state.movesUsed)).toEqual(places.map(() => 1));
  });

  test("only a game with progress in the same mode stands in a new one's way", () => {
    const { enter, list } = tableFor(code, codeRules);
    const isInTheWay = (mode, seed) => Boolean(list.replacedBy(setupFor({ mode, seed }), { kind: "play" }));
    const attempt = enter(codeSetup);
    expect(isInTheWay("classic", "b")).toBe(false);
    attempt.play("1111");
    expect([isInTheWay("classic", "b"), isInTheWay("classic", "a"), isInTheWay("pegs", "b")]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("bests", () => {
  test("a win outranks a loss in the same round", () => {
    const { enter, replaysOf } = tableFor(simon, simonRules);
    const [startButton, lost] = [1, enter(simonSetup("board"))];
    lost.play(startButton);
    repeatRounds(lost, 9);
    slip(lost);
    const won = enter(simonSetup("board", "b"));
    won.play(startButton);
    repeatRounds(won, 10);
    expect([simon.recordOf("board").best, replaysOf("board").best.setup.seed]).toEqual([
      { score: 10, won: true },
      "b",
    ]);
  });

  test("a code opened by its ID, or won with a hint, sets none", () => {
    const { enter, replaysOf } = tableFor(code, codeRules);
    enter(codeSetup, { kind: "shared" }).play(secret);
    const hinted = enter(codeSetup);
    hinted.markHinted();
    hinted.play(secret);
    const { won, best, bestTimeMs } = code.recordOf("classic");
    expect([won, best, bestTimeMs, replaysOf("classic").best]).toEqual([2, undefined, undefined, undefined]);
  });
});

describe("a daily", () => {
  const setup = { ...campaignSetup("1-01"), mode: "medium", seed: today.date };
  const resultIs = (result) =>
    expect(daily.value.results).toEqual({ [today.date]: { maze: { ...result, hinted: false } } });

  test.each([
    ["a retry", purposeOfRetry(today)],
    ["a late attempt", { ...today, isLate: true }],
  ])("keeps its first result after %s", (_name, purpose) => {
    const { enter } = tableFor(maze, mazeRules);
    playAll(enter(setup, today), mazeMoves("RLRU"));
    playAll(enter(setup, purpose), mazeMoves("RU"));
    resultIs({ won: true, score: 2 });
    expect(maze.recordOf("medium")).toMatchObject({ played: 1, won: 1 });
  });

  test("that was lost can still be won by undoing", () => {
    const attempt = tableFor(maze, mazeRules).enter(setup, today);
    playAll(attempt, mazeMoves("RLRLR"));
    resultIs({ won: false });
    attempt.rewind();
    playAll(attempt, mazeMoves("RU"));
    resultIs({ won: true, score: 0 });
  });
});
