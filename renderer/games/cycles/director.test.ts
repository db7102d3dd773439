import { beforeEach, expect, test, vi } from "vitest";
import { mute, tableFor } from "../../../tests/support/arcade";
import { curlUp, rideOn } from "../../../tests/support/endings";
import { memoryHost } from "../../../tests/support/saves";
import { addPlayer, allPlayers, loadSaves, switchPlayer } from "../../engine/players/players";
import { MoveLog } from "../../engine/rules/move-log";
import { CyclesDirector } from "./director";
import { cycles } from "./index";
import { riderJobs } from "./riders/jobs";
import { cyclesRules } from "./rules/match";
import { readSetup } from "./rules/setup";
import { options } from "./saves";

beforeEach(() => loadSaves(memoryHost()));

const duel = readSetup("classic-small-slow-open-1-person-person", "a");

function sitDown(rules = cyclesRules, setup = duel) {
  const attempt = tableFor(cycles, rules).enter(setup);
  const scene = mute({ toBoard: (direction) => direction });
  const director = new CyclesDirector(attempt, {
    scene,
    sounds: mute({ engines: () => mute() }),
    plan: async (question) => riderJobs.plan({ ...question, thinkMs: 0 }),
    playOn: async (round) => riderJobs.playOn(round, setup.seats),
  });
  const leave = director.run();
  const runUntil = (phase) => {
    while (director.phase.value !== phase) director.frame(1000 / 60);
  };
  return { attempt, director, leave, runUntil };
}

test("a round is saved without being played again, and its log gives the same match", () => {
  const replay = vi.fn(cyclesRules.play);
  const { attempt, director, runUntil } = sitDown({ ...cyclesRules, play: replay });
  runUntil("racing");
  director.press("down-1");
  runUntil("over");
  expect([director.status.value, replay.mock.calls.length]).toEqual(["Cyan wins the match, 1 to 0", 0]);
  expect(new MoveLog(cyclesRules, attempt.setup, attempt.log.moves).state).toEqual(attempt.state);
});

test("boost that is held across a pause goes on, and a held direction is no new turn", () => {
  const { attempt, director, runUntil } = sitDown(
    cyclesRules,
    readSetup("arcade-small-slow-open-1-person-person", "a"),
  );
  runUntil("racing");
  const { heading } = director.gauges.value.riders[0];
  for (const isPaused of [true, false]) attempt.paused.value = isPaused;
  for (const action of ["boost-0", "down-0"]) director.hold(action);
  runUntil("racing");
  for (let frame = 0; frame < 15; frame++) director.frame(20);
  expect(director.gauges.value.riders[0]).toMatchObject({ isBoosting: true, heading });
});

test("leaving mid-round keeps every tick", () => {
  const { director, leave, runUntil } = sitDown();
  runUntil("racing");
  director.frame(1000);
  leave();
  expect([sitDown().attempt.state.round.tick, cycles.attempts()[0].timeMs]).toEqual([50, 1000]);
});

test("two quick left turns make a U-turn, and the keys of the other way of steering do nothing", () => {
  options.patch({ twoKeys: true });
  const { director, runUntil } = sitDown();
  runUntil("racing");
  for (const action of ["down-0", "turnLeft-0-two", "turnLeft-0-two"]) director.press(action);
  for (let frame = 0; frame < 30; frame++) director.frame(20);
  expect(director.gauges.value.riders[0]).toMatchObject({ heading: 3, isOut: false });
});

test("skipping the rest of a round gives the result that watching it would", async () => {
  const endings = [];
  for (const skips of [false, true]) {
    await loadSaves(memoryHost());
    const { attempt, director } = sitDown(
      cyclesRules,
      readSetup("classic-small-fast-open-3-person-medium-nobody-medium", "b"),
    );
    let frames = 0;
    while (director.phase.value !== "crash") {
      director.press(director.gauges.value.tick === 0 ? "up-0" : skips ? "fire-0" : "");
      director.frame(20);
      frames += Number(director.canSkip.value);
      await new Promise(setImmediate);
    }
    endings.push({
      frames,
      ticks: attempt.log.moves.map(({ ticks }) => ticks),
      scores: attempt.state.scores,
    });
  }
  expect(endings[1]).toMatchObject({ ticks: endings[0].ticks, scores: endings[0].scores });
  expect(endings[1].frames * 5).toBeLessThan(endings[0].frames);
});

test("a result goes to the player in each seat, and stabilisers set no best", async () => {
  await addPlayer("Robin");
  const [first, robin] = allPlayers();
  const players = [
    { ...first, seat: 0 },
    { ...robin, seat: 1 },
  ];
  const { director, runUntil } = sitDown(cyclesRules, { ...duel, players, stabilised: [0] });
  runUntil("over");
  expect(cycles.recordOf("classic")).toMatchObject({ played: 1, won: 0 });
  await switchPlayer(first.id);
  await expect.poll(() => cycles.recordOf("classic")).toMatchObject({ played: 1, won: 1 });
  expect(cycles.recordOf("classic").best).toBeUndefined();
  expect(director.status.value).toBe("Player 1 wins the match, 1 to 0");
});

test.each([
  [0, ["Orange is out", "Bob wins the match, 1 to 0"]],
  [1, ["Bob is out", "Cyan wins the match, 1 to 0"]],
])("the status calls the player in seat %i by name, and a guest by colour", (seat, expected) => {
  const { director, runUntil } = sitDown(cyclesRules, {
    ...duel,
    players: [{ seat, id: "p1", name: "Bob" }],
  });
  const said = [];
  director.status.subscribe((status) => said.push(status));
  runUntil("racing");
  director.press("down-1");
  runUntil("over");
  expect(said.slice(-2)).toEqual(expected);
});

test("a rival's prize is announced by the first win, and not by a rematch", () => {
  const prizes = ["a", "b"].map((seed) => {
    const { attempt, director } = sitDown(cyclesRules, readSetup("career-pip", seed));
    rideOn(attempt, (round) => curlUp(round, 1));
    return director.hasWonPrize;
  });
  expect(prizes).toEqual([true, false]);
});
