import { beforeEach, expect, test } from "vitest";
import { memoryHost } from "../../../tests/support/saves";
import { currentPlayer, loadSaves } from "../../engine/players/players";
import { courseSetup } from "./courses";
import { rivalsOn } from "./rivals";

beforeEach(() => loadSaves(memoryHost()));

const setup = courseSetup("t1-01");
const { gold } = setup.medalTimes;

/** Takes each player's best, the quickest first. */
async function rivalsAmong(bests) {
  const holders = Object.entries(bests).map(([name, score]) => ({
    player: { id: name === "me" ? currentPlayer().id : name, name },
    score,
    recording: { setup, moves: [] },
  }));
  const rivals = await rivalsOn({ recordKeyOf: () => "t1-01", holdersOf: async () => holders }, setup);
  return rivals.map(({ player }) => player?.name ?? "Hare");
}

test.each([
  [{}, []],
  [{ Ann: gold + 100, Ben: gold + 200, me: gold + 300, Cy: gold + 400 }, ["Ben"]],
  [{ Ann: gold + 100, Ben: gold + 200 }, ["Ben"]],
  [{ me: gold + 1, Ann: gold + 200 }, ["me"]],
  [{ Ann: gold - 1, me: gold }, ["Ann", "Hare"]],
])("with the bests %j, the ghosts are %j", async (bests, names) => {
  expect(await rivalsAmong(bests)).toEqual(names);
});
