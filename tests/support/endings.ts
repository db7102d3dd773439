import { expect } from "vitest";
import hareRuns from "../../assets/tour/hare-runs.json";
import { range } from "../../renderer/engine/rules/lists";
import { code } from "../../renderer/games/code";
import { codeRules, setupFor } from "../../renderer/games/code/rules/game";
import { cycles } from "../../renderer/games/cycles";
import { cyclesRules } from "../../renderer/games/cycles/rules/match";
import { outcomeOf } from "../../renderer/games/cycles/rules/round";
import { readSetup as cyclesSetup } from "../../renderer/games/cycles/rules/setup";
import { tick } from "../../renderer/games/cycles/rules/tick";
import { maze } from "../../renderer/games/maze";
import { mazeRules } from "../../renderer/games/maze/rules/game";
import { challengeOf } from "../../renderer/games/maze/rules/setup";
import { roll } from "../../renderer/games/roll";
import { courseSetup } from "../../renderer/games/roll/courses";
import { autopilot, drive } from "../../renderer/games/roll/rules/autopilot";
import { rollRules } from "../../renderer/games/roll/rules/game";
import { Ground } from "../../renderer/games/roll/rules/ground";
import { planItinerary } from "../../renderer/games/roll/rules/itinerary";
import { simon } from "../../renderer/games/simon";
import { duePad, dueSteps, simonRules } from "../../renderer/games/simon/rules/game";
import { readSetup as simonSetup } from "../../renderer/games/simon/rules/game-id";
import { mazeMoves, playAll, tableFor } from "./arcade";
import { ticksOf } from "./recorded-ticks";

// Whole games, played through the rules by the current player. Each checks that it did reach an ending.

export const hinted = (attempt) => attempt.markHinted();
export const dailyOn = (date, more = {}) => ({ kind: "daily", date, ...more });

function guessWrong(attempt) {
  const { secret, lock } = attempt.state;
  const [one, other] = Array.from(lock.symbols, (symbol) => symbol.repeat(lock.places));
  attempt.play(secret === one ? other : one);
}

/** Right at this guess, if the mode allows so many. */
export function crackCode(mode, guesses, { seed = "a", purpose, first } = {}) {
  const attempt = tableFor(code, codeRules).enter(setupFor({ mode, seed }), purpose);
  first?.(attempt);
  for (let guess = 1; guess < guesses; guess++) guessWrong(attempt);
  attempt.play(attempt.state.secret);
  expect(attempt.outcome).toBeDefined();
}

export const dailyCode = (date, more = {}, guesses = 5) =>
  crackCode("classic", guesses, { seed: date, purpose: dailyOn(date, more) });

export function robVaults(count, purpose?) {
  const attempt = tableFor(code, codeRules).enter(setupFor({ mode: "heist", seed: "a" }), purpose);
  for (let vault = 0; vault < count; vault++) playAll(attempt, [attempt.state.secret, "on"]);
  range(attempt.state.guessesLeft).forEach(() => guessWrong(attempt));
  expect(attempt.outcome.score).toBe(count);
}

export const ownLevel = (level, origin = "mine") => ({
  ...challengeOf(level),
  name: "Mine",
  mode: "board",
  origin,
});

/** By the shortest way from wherever `first` leaves it, unless `letters` gives the moves. */
export function playMaze(setup, { letters = "", purpose, first } = {}) {
  const attempt = tableFor(maze, mazeRules).enter(setup, purpose);
  first?.(attempt);
  playAll(attempt, letters ? mazeMoves(letters) : attempt.state.puzzle.solve(attempt.state).moves);
  expect(attempt.outcome).toBeDefined();
}

const drives = {};

/** With the autopilot's inputs or the Hare's, or with those of another `style`. The run is judged against `pilotTime`, if that is given. */
export function rollCourse(id, { apples = false, purpose, first, style, ...judged } = {}) {
  const attempt = tableFor(roll, rollRules).enter({ ...courseSetup(id), ...judged }, purpose);
  const ground = new Ground(attempt.setup.board);
  first?.(attempt);
  const { inputs } = style
    ? drive(ground, planItinerary(ground, 0.3, apples), style)
    : (drives[`${id} ${apples}`] ??= hareRuns[id]
        ? { inputs: hareRuns[id] }
        : autopilot(attempt.setup.board, apples));
  attempt.play(inputs);
  expect(attempt.outcome.won).toBe(true);
}

/** Presses a wrong pad whenever `slips` says so of the state. */
export function playSimon(mode, slips, purpose) {
  const attempt = tableFor(simon, simonRules).enter(simonSetup(mode, "a", { goal: 8, players: 2 }), purpose);
  while (!attempt.outcome) {
    const { state } = attempt;
    const isWrong = (pad) => !dueSteps(state)[state.position].pads.includes(pad);
    const move =
      { waiting: mode === "board" ? 1 : "ready", slipped: "ready", watch: "shown" }[state.phase] ??
      (slips(state) ? state.layout.find(isWrong) : (duePad(state) ?? 0));
    expect(attempt.play(move)).toBe(true);
  }
}

/** The orders with which a seat turns right until it meets its own wall. */
export const curlUp = ({ riders }, seat) =>
  riders[seat].turns.length > 0 ? [] : [[seat, (riders[seat].heading + 1) % 4]];

/** `ordersFor` gives each tick's orders, from the round and the match. Returns the match. */
export function rideMatch(mode, ordersFor) {
  return rideOn(tableFor(cycles, cyclesRules).enter(cyclesSetup(mode, "a")), ordersFor);
}

/** To the end of the match, or for so many rounds. */
export function rideOn(attempt, ordersFor, rounds = Infinity) {
  for (let ridden = 0; ridden < rounds && !attempt.outcome; ridden++) {
    attempt.play(restOfRound(attempt.state, ordersFor));
    expect(attempt.state.roundNumber).toBeLessThan(20);
  }
  return attempt.state;
}

/** As one move. */
export function restOfRound(match, ordersFor) {
  const orders = [];
  for (let { round } = match; outcomeOf(round) === undefined; round = tick(round, orders.at(-1)))
    orders.push(ordersFor(round, match));
  return ticksOf(orders.length, orders);
}
