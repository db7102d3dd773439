import { beforeEach, expect, test } from "vitest";
import { addPlayer, loadSaves, renamePlayer } from "../renderer/engine/players/players";
import { settings } from "../renderer/engine/players/settings";
import { daily } from "../renderer/engine/results/daily";
import { savesInUse } from "../renderer/engine/saves/save";
import { code } from "../renderer/games/code";
import { cycles } from "../renderer/games/cycles";
import { rivals } from "../renderer/games/cycles/rules/setup";
import { career } from "../renderer/games/cycles/saves";
import { roll } from "../renderer/games/roll";
import { awards } from "../renderer/games/roll/saves";
import { simon } from "../renderer/games/simon";
import { simonRules } from "../renderer/games/simon/rules/game";
import { readSetup } from "../renderer/games/simon/rules/game-id";
import { nextChallenge } from "../renderer/games/simon/saves";
import { games } from "../renderer/shell/games";
import { cabinetOf } from "../renderer/shell/trophies/cabinet";
import { howItCounts } from "../renderer/ui/game/how-it-counts";
import { repeatRounds, slip, tableFor } from "./support/arcade";
import { crackCode, curlUp, dailyOn, playSimon, rideMatch, rollCourse } from "./support/endings";
import { boardOf, dailyBoardOf, newsOf } from "./support/household";
import { memoryHost } from "./support/saves";

let items;

beforeEach(async () => {
  await loadSaves(memoryHost((items = new Map())));
  renamePlayer("Ann");
});

const earned = () =>
  cabinetOf(games).flatMap(({ entries }) => entries.flatMap((each) => (each.isEarned ? each.trophy.id : [])));
const beat = (rival, help = "") => rideMatch(`career-${rival}${help}`, (round) => curlUp(round, 1));
const slowDown = () => settings.patch({ gameSpeed: 0.5 });

async function lose(name) {
  await savesInUse().store.flush();
  for (const copy of ["main", "backup"]) items.delete(`tiltcade/p1.${name}/${copy}`);
  await loadSaves(memoryHost(items));
}

test("stabilisers climb the Career, but take no best and no trophy until the rivals are beaten without", async () => {
  beat("pip");
  await addPlayer("Bo");
  for (const rival of rivals.slice(0, 6)) beat(rival, "-s0");
  expect([career.value.beaten, earned(), await boardOf(cycles, "career"), await newsOf("Ann")]).toEqual([
    6,
    [],
    ["★ Ann: 1 rival"],
    [],
  ]);
  for (const rival of rivals.slice(0, 6)) beat(rival);
  expect(await boardOf(cycles, "career")).toEqual(["★ Bo: 6 rivals", "Ann: 1 rival"]);
  expect(earned()).toContain("halfway");
});

test("a slower run wins its medal, but no best, no place in the daily and no trophy", async () => {
  slowDown();
  rollCourse("1-01", { purpose: dailyOn("2027-02-03") });
  const { best, helpedBest, bestTimeMs } = roll.recordOf("1-01");
  expect([awards.value["1-01"].medal, best, bestTimeMs, helpedBest?.won]).toEqual([
    "gold",
    undefined,
    undefined,
    true,
  ]);
  expect([await boardOf(roll, "1-01"), earned(), daily.value.daysPlayed]).toEqual([[], [], 1]);
  expect(await dailyBoardOf(roll, "2027-02-03")).toEqual([expect.stringMatching(/^Ann: .* s, with help$/)]);
  settings.patch({ gameSpeed: 1 });
  rollCourse("1-01");
  expect(earned()).toContain("first-gold");
});

test("a slower Simon climbs the player's own ladder, and not the board", async () => {
  slowDown();
  playSimon("challenge-1", () => false);
  expect([nextChallenge(), await boardOf(simon, "challenge")]).toEqual([2, []]);
});

test("a game that was slowed for a part of it is helped, and has a best of its own", () => {
  const attempt = tableFor(simon, simonRules).enter(readSetup("classic", "a", { goal: 8, players: 2 }));
  slowDown();
  repeatRounds(attempt, 2);
  settings.patch({ gameSpeed: 1 });
  repeatRounds(attempt, 1);
  slip(attempt);
  expect([attempt.isNewBest, simon.best()]).toEqual([false, "Classic: level 4, with help"]);
  expect(howItCounts(simon, attempt.id)).toBe(
    "Played with help, so it sets no record. Your best with help: level 4",
  );
});

test("the game speed is no help in a game without a clock", () => {
  slowDown();
  crackCode("classic", 4);
  expect(code.best()).toBe("Classic: 4 guesses");
});

test("what was won with help is still so when it is worked out from the records", async () => {
  beat("pip");
  beat("moth", "-s0");
  slowDown();
  rollCourse("1-01");
  for (const name of ["cycles-career", "roll-awards"]) await lose(name);
  expect([career.value.beaten, await boardOf(cycles, "career")]).toEqual([2, ["★ Ann: 1 rival"]]);
  expect(awards.value["1-01"]).toMatchObject({ medal: "gold", isHelped: true });
});
