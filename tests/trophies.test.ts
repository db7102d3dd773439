import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { loadSaves } from "../renderer/engine/players/players";
import { announcements } from "../renderer/engine/results/announcements";
import { daily } from "../renderer/engine/results/daily";
import { dayOf, daysBefore } from "../renderer/engine/results/daily-history";
import { dailyTrophies } from "../renderer/engine/results/daily-trophies";
import { trophyCase } from "../renderer/engine/results/trophies";
import { down, left, right, up } from "../renderer/engine/rules/direction";
import { range } from "../renderer/engine/rules/lists";
import { TickRecorder } from "../renderer/engine/rules/tick-recorder";
import { crossed } from "../renderer/games/code/rules/notes";
import { sealCode } from "../renderer/games/code/rules/set-code";
import { free } from "../renderer/games/cycles/rules/arena";
import { rivals } from "../renderer/games/cycles/rules/setup";
import { boostOff, boostOn, fire } from "../renderer/games/cycles/rules/tick";
import { career } from "../renderer/games/cycles/saves";
import { campaignLevel, campaignSetup, levelIds, levelsIn } from "../renderer/games/maze/campaign";
import { progress } from "../renderer/games/maze/saves";
import { courseIds as allCourseIds, coursesIn, isOnTour } from "../renderer/games/roll/course-times";
import { courseSetup } from "../renderer/games/roll/courses";
import { keyDegrees } from "../renderer/games/roll/rules/autopilot";
import { inputKinds, inputOf } from "../renderer/games/roll/rules/tilt-input";
import { awards } from "../renderer/games/roll/saves";
import { games } from "../renderer/shell/games";
import { cabinetOf } from "../renderer/shell/trophies/cabinet";
import { mazeMoves, playAll } from "./support/arcade";
import { level } from "./support/boards";
import {
  crackCode,
  curlUp,
  dailyCode,
  dailyOn,
  hinted,
  ownLevel,
  playMaze,
  playSimon,
  rideMatch,
  robVaults,
  rollCourse,
} from "./support/endings";
import { met, tipped } from "./support/roll";
import { memoryHost, warnings } from "./support/saves";

beforeEach(() => {
  announcements.value = [];
  return loadSaves(memoryHost());
});

const earned = () =>
  cabinetOf(games).flatMap(({ entries }) => entries.flatMap((each) => (each.isEarned ? each.trophy.id : [])));
const announced = () => announcements.value.map(({ trophy }) => trophy.id);
const seed = (save, ids, value) => save.set(Object.fromEntries(ids.map((id) => [id, value])));

// Each case is a way to play, what earns the trophy when played that way, and then the near misses.

const solveAfter = (ids) => (id) => {
  seed(progress, ids, { stars: 3, moves: 1 });
  playMaze(campaignSetup(id));
};
const firstLevel = (how) => playMaze(campaignSetup("1-01"), how);
const noted = (notes) => (attempt) => notes.forEach((note) => attempt.note(note));

const mazeCases = {
  "first-flag": [(letters) => firstLevel({ letters }), "RLRU", "RLRLR"],
  "world-at-par": [
    ([id, first]) => {
      seed(progress, levelsIn(0).slice(0, 11), { stars: 3, moves: 1 });
      playMaze(campaignSetup(id), { first });
    },
    ["1-12"],
    ["1-12", hinted],
    ["2-01"],
  ],
  "well-dressed": [solveAfter(["1-16", "2-16", "3-16", "4-16"]), "5-16", "5-07"],
  home: [solveAfter([]), "9-12", "9-08", "8-12"],
  "tilt-alone": [(notes) => firstLevel({ first: noted(notes) }), ["tilt"], ["tilt", "hand"], []],
  "last-move": [(limit) => playMaze(ownLevel({ ...campaignLevel("1-01"), limit })), 2, 3],
  "second-wind": [
    (letters) =>
      firstLevel({
        first(attempt) {
          playAll(attempt, mazeMoves(letters));
          range(2).forEach(() => attempt.undo());
        },
      }),
    "RLRLR",
    "RLRL",
  ],
  "photo-finish": [
    (rows) => playMaze(ownLevel(level("BBBBB", "BP.GB", "BBBBB", ...rows, "BBBBB"))),
    ["BP.GB"],
    ["BP..B", "BBBGB"],
    [],
  ],
  "expert-par": [
    ({ mode = "expert", ...how }) => playMaze({ ...campaignSetup("1-01"), mode, seed: "a" }, how),
    {},
    { letters: "RLRU" },
    { first: hinted },
    { mode: "hard" },
  ],
  gardener: [
    ([par, origin]) =>
      playMaze(ownLevel(campaignLevel(levelIds.find((id) => campaignSetup(id).par === par)), origin)),
    [8, "mine"],
    [7, "mine"],
    [8, "shelf"],
  ],
};

/** Tips the ball down a pit, and waits until it is back at the start. */
function fallOnce(attempt) {
  const [tilt, { steps }] = range(16)
    .map((turn) => ({ x: 12 * Math.cos((turn * Math.PI) / 8), y: 12 * Math.sin((turn * Math.PI) / 8) }))
    .map((each) => [each, tipped(attempt.state, each.x, each.y, met("return"))])
    .find(([, run]) => met("return")(run) && run.taken.length === 0);
  const recorder = new TickRecorder(inputKinds);
  for (const step of range(steps)) recorder.record(step === 0 ? [inputOf(tilt)] : []);
  attempt.play(recorder.take());
}

const courseIds = allCourseIds.filter((id) => !isOnTour(id));
const { pilotTime } = courseSetup("1-01");
/** Against this, the autopilot's run is about a tenth of a second too slow for gold. */
const silver = { pilotTime: Math.floor((pilotTime - 10) / 1.25) };
/** It tips no further than the keys do. */
const daring = { cruise: 9, cornering: 4, braking: 8, nerve: 1, gain: 12, steepest: keyDegrees };
const noGold = { medalTimes: { gold: 100, silver: 9000 } };
const slowHare = { pilotTime: 9000 };
const rollAfter =
  (ids, award) =>
  ([id, how]) => {
    seed(awards, ids, { medal: "bronze", hasRosette: false, ...award });
    rollCourse(id, how);
  };

const rollCases = {
  "first-gold": [rollAfter([]), ["1-01"], ["1-01", silver]],
  "golden-set": [
    rollAfter(coursesIn(0, false).slice(1), { medal: "gold" }),
    ["1-01"],
    ["1-01", silver],
    ["2-01"],
    ["t1-03"],
  ],
  harvest: [rollAfter(courseIds.slice(1, 10), { hasRosette: true }), ["1-01", { apples: true }], ["1-01"]],
  outpace: [rollAfter([]), ["1-01", { style: daring }], ["1-01"], ["t1-03", slowHare]],
  "sure-footed": [rollAfter([]), ["5-01"], ["5-01", { first: fallOnce }], ["4-06"]],
  "grand-tour": [rollAfter(courseIds.slice(1)), ["1-01"], ["1-02"], ["t1-03"]],
  daredevil: [
    rollAfter(["t2-01", "t3-02", "t4-03", "t5-04"], { medal: "gold" }),
    ["t1-03"],
    ["t1-03", noGold],
    ["1-01"],
  ],
  "nerves-of-steel": [rollAfter([]), ["t1-06"], ["t1-06", noGold], ["t1-04"], ["1-06"]],
  "hare-and-hedgehog": [
    rollAfter([]),
    ["t1-03", slowHare],
    ["t1-03", { pilotTime: 100 }],
    ["1-01", { style: daring }],
  ],
};

const slipAt = (mode) => (length) => playSimon(mode, ({ sequence }) => sequence.length === length);
const endWith = ([mode, kept]) => playSimon(mode, ({ hearts }) => hearts > kept);

const simonCases = {
  "ten-deep": [slipAt("classic"), 10, 9],
  elephant: [slipAt("classic"), 20, 19],
  solder: [slipAt("board"), "no level", 10],
  disco: [slipAt("1978-20"), 14, 13],
  choir: [endWith, ["starter", 3], ["starter", 2], ["challenge-1", 3]],
  "last-heart": [endWith, ["challenge-1", 1], ["challenge-1", 2], ["challenge-1", 0], ["starter", 1]],
  finale: [endWith, ["challenge-24", 1], ["challenge-24", 0], ["challenge-23", 3]],
  "party-piece": [slipAt("party-2"), 10, 9],
};

const crack = (how) => crackCode(...how);
const [withHint, byId] = [{ first: hinted }, { purpose: { kind: "shared" } }];
const markOnce = (attempt) => attempt.play(crossed(attempt.state.lock, attempt.state.riddle.notes, "3"));
const setCode = { seed: sealCode("1234", "a"), ...byId };

const codeCases = {
  "three-guesses": [crack, ["classic", 3], ["classic", 4], ["classic", 3, withHint], ["classic", 3, byId]],
  "bare-hands": [
    crack,
    ["expert", 4],
    ["expert", 5],
    ["expert", 4, { first: noted(["helper"]) }],
    ["expert", 4, withHint],
    ["expert", 4, byId],
  ],
  jeweller: [crack, ["pegs", 4], ["pegs", 5]],
  "tenth-guess": [crack, ["classic", 10], ["classic", 9], ["classic", 11]],
  "five-vaults": [robVaults, 5, 4],
  "crown-jewels": [robVaults, 12, 11],
  detective: [crack, ["riddle-hard", 1], ["riddle-hard", 2], ["riddle-hard", 1, withHint]],
  "no-pencil": [crack, ["riddle-medium", 1], ["riddle-medium", 2], ["riddle-medium", 1, { first: markOnce }]],
  "pen-friend": [crack, ["set-classic", 10, setCode], ["set-classic", 11, setCode], ["classic", 10]],
};

function beatRival([beaten, rival]) {
  career.patch({ beaten });
  rideMatch(`career-${rivals[rival]}`, (round) => curlUp(round, 1));
}

function winWithFuel([kept, stabilisers = ""]) {
  const { winner, round: last } = rideMatch(`arcade-large-fast-open-1-person-easy${stabilisers}`, (round) => {
    const { fuel } = round.riders[0];
    return fuel > kept ? [[0, fuel >= 20 ? fire : boostOn]] : [[0, boostOff], ...curlUp(round, 1)];
  });
  expect([winner, last.riders[0].fuel]).toEqual([0, kept]);
}

function winBy([won, lost]) {
  const { scores } = rideMatch(`classic-small-fast-open-${won}-person-easy`, (round, { roundNumber }) =>
    curlUp(round, roundNumber < lost ? 0 : 1),
  );
  expect(scores).toEqual([won, lost]);
}

/** The first and the fourth seat start face to face. */
function shootAt([shotTick, cells]) {
  const { winner, feats } = rideMatch("arcade-small-slow-open-1-person-nobody-nobody-easy", ({ tick }) =>
    tick === shotTick ? [[0, fire]] : [],
  );
  expect([winner, feats[0].longestHit]).toEqual([0, cells]);
}

function turnFromTheTop(ticksLeft) {
  const { winner, feats } = rideMatch("classic-small-slow-open-1-person-easy", (round) => {
    const [{ cell, heading, progress: travelled }] = round.riders;
    if (round.tick === 0) return [[0, up]];
    if (cell >= 2 * round.width) return [];
    if (heading === right) return curlUp(round, 1);
    return travelled === round.ticksPerCell - ticksLeft ? [[0, right]] : [];
  });
  expect([winner, feats[0].closestShave]).toEqual([0, ticksLeft]);
}

/** Both ride to and fro, four ticks to a cell, until the rival turns into its own wall. */
const outlast = (mode) => (ticks) => {
  const { winner, round: last } = rideMatch(`${mode}-large-fast-open-1-person-easy`, (round) =>
    round.riders.map(({ cell }, seat) => {
      if (seat === 1 && round.tick >= ticks - 4) return [seat, down];
      if (round.walls[cell + 1] === free) return [seat, right];
      return [seat, round.walls[cell - 1] === free ? left : [down, up][seat]];
    }),
  );
  expect([winner, last.tick]).toEqual([0, ticks]);
};

const cyclesCases = {
  halfway: [beatRival, [5, 5], [4, 4], [5, 4]],
  champion: [beatRival, [11, 11], [10, 10], [10, 11]],
  "on-fumes": [winWithFuel, [0], [1], [0, "-s0"]],
  "clean-sweep": [winBy, [5, 0], [5, 1], [3, 0], [10, 5]],
  "long-shot": [shootAt, [40, 15], [47, 14]],
  "close-shave": [turnFromTheTop, 1, 2],
  "great-wall": [(cells) => outlast("classic")((cells - 1) * 4), 300, 299],
  squeeze: [outlast("frenzy"), 1000, 996],
  crowd: [
    (last) =>
      rideMatch(`classic-small-fast-open-1-person-person-person-${last}`, (round) =>
        [0, 1, 2].flatMap((seat) => curlUp(round, seat)),
      ),
    "person",
    "easy",
  ],
};

/** From 1 February, a mark a day: "x" is on time, "L" late, and "." missed. */
const playDays = (marks) =>
  Array.from(marks).forEach(
    (mark, day) => mark !== "." && dailyCode(daysBefore("2027-02-01", -day), { isLate: mark === "L" }),
  );

function playFive(lastDate) {
  const date = "2027-02-01";
  dailyCode(date);
  crackCode("riddle-medium", 1, { purpose: dailyOn(date, { key: "riddle" }) });
  playSimon("classic", () => true, dailyOn(date));
  playMaze({ ...campaignSetup("1-01"), mode: "medium", seed: date }, { purpose: dailyOn(date) });
  rollCourse("1-01", { purpose: dailyOn(lastDate) });
}

const dailyCases = {
  "three-days": [playDays, "xxx", "xx.x", "xLx"],
  fortnight: [playDays, "x".repeat(14), "x".repeat(13)],
  "full-house": [playFive, "2027-02-01", "2027-02-02"],
  "full-month": [playDays, "xL".repeat(14), `.${"x".repeat(28)}`],
};

const cases = { ...mazeCases, ...rollCases, ...simonCases, ...codeCases, ...cyclesCases, ...dailyCases };

test("every trophy has a case with a near miss, and its own ID, title and drawing", () => {
  const all = [...games.flatMap(({ trophies }) => trophies), ...dailyTrophies];
  const tested = Object.keys(cases).filter((id) => cases[id].length >= 3);
  expect(all.map(({ id }) => String(id)).sort()).toEqual(tested.sort());
  expect(new Set(all.flatMap(({ title, drawing }) => [title(), drawing])).size).toBe(2 * all.length);
});

describe.each(Object.entries(cases))("%s", (id, [play, hit, ...misses]) => {
  const counts = () =>
    [earned(), announced(), trophyCase.value.unseen].map((ids) => ids.filter((each) => each === id).length);

  test("is earned, and announced once", () => {
    play(hit);
    expect(counts()).toEqual([1, 1, 1]);
  });

  test.for(misses.map((miss) => ({ miss })))("is missed by $miss", ({ miss }) => {
    play(miss);
    expect(counts()).toEqual([0, 0, 0]);
  });
});

test("a trophy is not announced a second time, and a poorer game takes no progress away", () => {
  for (const cells of [299, 250]) outlast("classic")((cells - 1) * 4);
  for (const each of ["a", "b"]) crackCode("classic", 10, { seed: each });
  expect(announced().filter((id) => id === "tenth-guess")).toHaveLength(1);
  expect(trophyCase.value.reached["great-wall"]).toBe(299);
});

test("practice earns nothing", () => {
  crackCode("classic", 10, { purpose: { kind: "practice" } });
  expect(earned()).toEqual([]);
});

test("a full month from before there were stamps outlasts the run that proved it", () => {
  daily.patch({ runs: [[dayOf("2026-11-01"), dayOf("2026-11-30")]] });
  playDays("x.".repeat(30));
  expect([daily.value.runs.flat().includes(dayOf("2026-11-01")), earned(), announced()]).toEqual([
    false,
    ["full-month"],
    [],
  ]);
});

test("the saves of version 1 give their trophies at once, and no later game announces them", async () => {
  const folder = "tests/fixtures/version-1/saves";
  const items = readdirSync(folder).map((name) => [
    `tiltcade/${name.replace(".json", "")}/main`,
    readFileSync(`${folder}/${name}`, "utf8"),
  ]);
  await loadSaves(memoryHost(new Map(items)));
  expect(earned()).toEqual(["first-flag", "three-guesses"]);
  crackCode("classic", 3);
  playMaze(campaignSetup("1-02"));
  expect([announced(), trophyCase.value.unseen, warnings()]).toEqual([[], [], []]);
});
