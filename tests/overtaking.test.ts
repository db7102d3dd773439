import { beforeEach, describe, expect, test } from "vitest";
import { addPlayer, currentPlayer, switchPlayer } from "../renderer/engine/players/players";
import { code } from "../renderer/games/code";
import { campaignSetup } from "../renderer/games/maze/campaign";
import { ann, crackIn, news, passed, restart, settle, startWithAnn, today } from "./support/ann";
import { dailyCode, hinted, playMaze } from "./support/endings";
import { become, boardOf, dailyBoardOf, newsOf } from "./support/household";

startWithAnn();

describe("overtaking", () => {
  beforeEach(async () => {
    await crackIn(5);
    await addPlayer("Bo");
  });

  test("is announced to both players, once", async () => {
    for (const guesses of [4, 3]) await crackIn(guesses);
    await restart();
    expect(passed()).toEqual(["Ann"]);
    expect(await news()).toEqual({
      Ann: [
        {
          by: currentPlayer().id,
          game: "code",
          mode: "classic",
          key: "classic",
          again: { mode: "classic" },
        },
      ],
      Bo: [],
    });
  });

  test.each([
    ["a tie", 5, {}],
    ["a worse game", 6, {}],
    ["a hinted game", 4, { first: hinted }],
    ["a game opened by its ID", 4, { purpose: { kind: "shared" } }],
  ])("%s passes nobody", async (_name, guesses, how) => {
    await crackIn(guesses, how);
    expect([passed(), await news()]).toEqual([[], { Ann: [], Bo: [] }]);
  });

  test("is no longer news to whoever has taken the lead back", async () => {
    await crackIn(4);
    await switchPlayer(ann);
    await crackIn(3);
    expect([passed(), await newsOf("Ann"), await newsOf("Bo")]).toEqual([
      ["Ann", "Bo"],
      [],
      ["Ann, Classic: 3 guesses"],
    ]);
  });

  test("follows the board: the latest score, for as long as the other is ahead", async () => {
    for (const guesses of [4, 2]) await crackIn(guesses);
    await become("Ann");
    const told = [await newsOf("Ann")];
    for (const guesses of [3, 2]) {
      await crackIn(guesses);
      told.push(await newsOf("Ann"));
    }
    expect(told).toEqual([["Bo, Classic: 2 guesses"], ["Bo, Classic: 2 guesses"], []]);
  });

  test("by two players is still news of the one who stays ahead", async () => {
    await crackIn(2);
    await addPlayer("Cy");
    await crackIn(4);
    await become("Ann");
    await crackIn(3);
    expect(await newsOf("Ann")).toEqual(["Bo, Classic: 2 guesses"]);
  });

  test("in today's daily hides the number, and never the rank", async () => {
    dailyCode(today, {}, 3);
    await become("Ann");
    const seen = async () => [
      await boardOf(code, "classic"),
      await dailyBoardOf(code, today),
      await newsOf("Ann"),
    ];
    expect(await seen()).toEqual([
      ["★ Bo: Play it to see", "Ann: 5 guesses"],
      ["★ Bo: Play it to see"],
      ["Bo, Classic: Play it to see"],
    ]);
    dailyCode(today, {}, 6);
    expect(await seen()).toEqual([
      ["★ Bo: 3 guesses", "Ann: 5 guesses"],
      ["★ Bo: 3 guesses", "Ann: 6 guesses"],
      ["Bo, Classic: 3 guesses"],
    ]);
  });

  test("stays on the board when a daily only equals it", async () => {
    await crackIn(3);
    dailyCode(today, {}, 3);
    await become("Ann");
    expect(await boardOf(code, "classic")).toEqual(["★ Bo: 3 guesses", "Ann: 5 guesses"]);
  });

  test.each([
    ["the daily alone is dated", 6, {}, [today]],
    ["the daily and the best at once is told once", 4, {}, [undefined]],
    ["a daily played late is not told", 6, { isLate: true }, []],
  ])("in %s", async (_name, guesses, how, dates) => {
    const bo = currentPlayer().id;
    await switchPlayer(ann);
    dailyCode(today, {}, 7);
    await settle();
    await switchPlayer(bo);
    dailyCode(today, how, guesses);
    await settle();
    expect([passed(), (await news()).Ann.map(({ date }) => date)]).toEqual([dates.map(() => "Ann"), dates]);
  });

  test("tells nothing of a daily to whoever has not played it", async () => {
    dailyCode(today, {}, 6);
    await settle();
    expect(await news()).toEqual({ Ann: [], Bo: [] });
  });

  test("goes by stars in the campaign", async () => {
    playMaze(campaignSetup("1-01"));
    await switchPlayer(ann);
    playMaze(campaignSetup("1-01"));
    await settle();
    playMaze(campaignSetup("1-02"));
    await settle();
    expect([passed(), await newsOf("Bo")]).toEqual([["Bo"], ["Ann, Campaign: 6 stars"]]);
  });
});
