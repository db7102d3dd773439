import { beforeEach, expect, test, vi } from "vitest";
import { loadSaves } from "../renderer/engine/players/players";
import { trophyCase } from "../renderer/engine/results/trophies";
import { code } from "../renderer/games/code";
import { collection } from "../renderer/games/code/saves";
import { maze } from "../renderer/games/maze";
import { campaignSetup } from "../renderer/games/maze/campaign";
import { simon } from "../renderer/games/simon";
import { nextModeText, playChallenge } from "../renderer/games/simon/next-game";
import { simonRules } from "../renderer/games/simon/rules/game";
import { readSetup } from "../renderer/games/simon/rules/game-id";
import { longest, stars } from "../renderer/games/simon/saves";
import { hasTrend, playedIn } from "../renderer/shell/records/played";
import { tableFor } from "./support/arcade";
import { crackCode, hinted, playMaze, playSimon, robVaults } from "./support/endings";
import { memoryHost } from "./support/saves";

beforeEach(() => loadSaves(memoryHost()));

const byId = { kind: "shared" };
const never = () => false;

test("a secret opened by its ID counts as played, and earns nothing", () => {
  const goal = nextModeText(simon, "starter");
  robVaults(3, byId);
  crackCode("classic", 10, { purpose: byId });
  for (const mode of [goal, "challenge-1", "1978-8", "board"]) playSimon(mode, never, byId);
  expect({
    played: [code, simon].flatMap(playedIn).length,
    loot: collection.value,
    goal: nextModeText(simon, "starter"),
    stars: stars.value,
    longest: longest.value,
    trophies: trophyCase.value.unseen,
  }).toEqual({ played: 6, loot: [], goal, stars: {}, longest: [], trophies: [] });
});

test("a level opened by its ID has no secret, and counts in full", () => {
  playMaze(campaignSetup("1-01"), { purpose: byId });
  expect([maze.best(), maze.recordOf("campaign").best]).toEqual([
    "3 stars in 1 level",
    { score: 0, won: true },
  ]);
});

test("the ladder starts a task that can earn stars, and not one that was opened by its ID", () => {
  tableFor(simon, simonRules)
    .enter(readSetup("challenge-1", "a", { goal: 8, players: 2 }), byId)
    .play("ready");
  const [resume, startById] = [vi.fn(), vi.fn()];
  playChallenge({ ...simon, resume, startById }, 1);
  expect([resume.mock.calls, startById.mock.lastCall?.[1]]).toEqual([[], { kind: "play" }]);
});

test("Records charts neither hinted wins nor games by ID", () => {
  crackCode("classic", 1, { purpose: byId });
  crackCode("classic", 2, { first: hinted });
  crackCode("classic", 5);
  expect(code.charts()[0].bars.filter(([, count]) => count > 0)).toEqual([["5", 1]]);
  expect(code.recordOf("classic")).toMatchObject({ won: 3, recent: [5] });
});

test("Records draws no line through the numbers of tasks", () => {
  for (const number of [1, 2, 3]) {
    playSimon(`challenge-${number}`, never);
    playSimon("classic", ({ sequence }) => sequence.length > number);
  }
  expect(
    playedIn(simon)
      .filter(hasTrend)
      .map(({ entry }) => entry.key),
  ).toEqual(["classic"]);
});
