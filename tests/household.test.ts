import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { faceOf } from "../renderer/engine/players/faces";
import {
  addPlayer,
  allPlayers,
  chooseFace,
  currentPlayer,
  household,
  loadSaves,
  removePlayer,
  renamePlayer,
  switchPlayer,
} from "../renderer/engine/players/players";
import { announcements } from "../renderer/engine/results/announcements";
import { daily } from "../renderer/engine/results/daily";
import { overtakings } from "../renderer/engine/results/standings";
import { trophyCase } from "../renderer/engine/results/trophies";
import { range } from "../renderer/engine/rules/lists";
import { versionOf } from "../renderer/engine/saves/format";
import { savesInUse } from "../renderer/engine/saves/save";
import { notices } from "../renderer/engine/system/notices";
import { code } from "../renderer/games/code";
import { campaignLevel, campaignSetup } from "../renderer/games/maze/campaign";
import { roll } from "../renderer/games/roll";
import { host } from "../renderer/host/host";
import { boardKey, leaveOnShelf, shelf, shelfLimit, takeOffShelf } from "../renderer/levels/library/shelf";
import { games } from "../renderer/shell/games";
import { contestsIn, rowsOf } from "../renderer/shell/household/contests";
import { exportPlayer, importPlayer, playerFormats } from "../renderer/shell/settings/player-transfer";
import { crackCode, dailyCode, hinted, ownLevel, playMaze, rollCourse } from "./support/endings";
import { become, boardOf, dailyBoardOf, linesOf, newsOf } from "./support/household";
import { memoryHost, warnings } from "./support/saves";

const [ann, today] = ["p1", "2027-02-03"];
const { board } = campaignLevel("1-01");
const gift = { id: "gift", name: "Gift", board };
let items;

beforeEach(async () => {
  [items, announcements.value, notices.value] = [new Map(), [], []];
  await loadSaves(memoryHost(items));
  renamePlayer("Ann");
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const settle = () => new Promise(setImmediate);
const passed = () => announcements.value.flatMap(({ overtaken }) => overtaken?.name ?? []);
const seenIn = async (look) =>
  Object.fromEntries((await household()).map(({ player, read }) => [player.name, look(read)]));
const news = () => seenIn((read) => read(overtakings.format));
const holders = async () => (await code.holdersOf("classic", allPlayers())).map(({ player }) => player.name);

async function restart(meanwhile = () => {}) {
  await settle();
  await savesInUse().store.flush();
  meanwhile();
  await loadSaves(memoryHost(items));
}

async function crackIn(guesses, how = {}) {
  crackCode("classic", guesses, how);
  await settle();
}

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

describe("with Ann ahead of Bo, and a level of each on the shelf", () => {
  const shelved = () => seenIn((read) => read(shelf.format).left.length);
  const damage = (names, text) =>
    restart(() => {
      for (const name of names)
        for (const copy of ["main", "backup"]) items.set(`tiltcade/${ann}.${name}/${copy}`, text(name));
    });

  beforeEach(async () => {
    leaveOnShelf(gift);
    await crackIn(4);
    await addPlayer("Bo");
    leaveOnShelf(gift);
    await crackIn(5);
  });

  test("deleting Ann takes her off the board and the shelf, and leaves no file of hers", async () => {
    expect([await holders(), await shelved()]).toEqual([["Ann", "Bo"], { Ann: 1, Bo: 1 }]);
    await removePlayer(ann);
    await crackIn(3);
    await restart();
    expect([await holders(), await shelved(), passed()]).toEqual([["Bo"], { Bo: 1 }, []]);
    expect([...items.keys()].filter((key) => key.includes(`/${ann}.`))).toEqual([]);
  });

  describe.each([
    ["cut short", () => "{"],
    ["of the wrong shape", (format) => JSON.stringify({ format, version: 1, data: 7 })],
    ["from a newer Tiltcade", (format) => JSON.stringify({ format, version: 99, data: {} })],
  ])("where Ann's are %s,", (_name, text) => {
    test("her saves read as empty, and are left for her to hear of", async () => {
      await damage(
        playerFormats(games).map(({ name }) => name),
        text,
      );
      dailyCode(today, {}, 3);
      expect([await holders(), await shelved()]).toEqual([["Bo"], { Ann: 0, Bo: 1 }]);
      await restart();
      expect([warnings(), items.get(`tiltcade/${ann}.maze-shelf/main`)]).toEqual([[], text("maze-shelf")]);
    });

    test("her news raise no notice for Bo when he passes her", async () => {
      await damage(["news"], text);
      await crackIn(3);
      expect([passed(), warnings()]).toEqual([["Ann"], []]);
    });
  });
});

describe("the shelf", () => {
  test("keeps the fewest moves with no hint", () => {
    const bests = [{ letters: "RLRLR" }, { letters: "RLRU" }, { first: hinted }, {}, { letters: "RLRU" }].map(
      (how) => {
        playMaze(ownLevel(gift, "shelf"), how);
        return shelf.value.bests[boardKey(board)];
      },
    );
    expect(bests).toEqual([undefined, 4, 4, 2, 2]);
  });

  test("when full, says so, and has room again once a level is taken back", () => {
    for (const index of range(shelfLimit + 1)) leaveOnShelf({ ...gift, id: `l${index}` });
    expect([shelf.value.left.length, warnings()]).toEqual([
      shelfLimit,
      [expect.stringContaining("Take one back")],
    ]);
    takeOffShelf("l0");
    leaveOnShelf(gift);
    expect([shelf.value.left[0].id, shelf.value.left.at(-1).id]).toEqual(["gift", "l1"]);
  });
});

describe("export and import", () => {
  async function importText(text) {
    vi.spyOn(host, "request").mockResolvedValue({ name: "player.json", text });
    await importPlayer(games);
    await restart();
  }

  test.each([[{ animal: 7, colour: 5 }], [undefined]])(
    "carry the face (%j), trophies, stamps and shelf",
    async (face) => {
      const belongings = () => [faceOf(currentPlayer()), trophyCase.value, daily.value, shelf.value];
      if (face) chooseFace(face);
      dailyCode(today, {}, 10);
      dailyCode("2027-01-31", { isLate: true });
      leaveOnShelf(gift);
      playMaze(ownLevel(gift));
      const before = belongings();
      const request = vi.spyOn(host, "request").mockResolvedValue(true);
      await exportPlayer(games);
      await importText(request.mock.lastCall[1].text);
      expect([currentPlayer().name, ...belongings()]).toEqual(["Ann 2", ...before]);
      expect(trophyCase.value.unseen).toContain("tenth-guess");
    },
  );

  test("what version 1 held comes in field for field, where its format has not changed since", async () => {
    const text = readFileSync("tests/fixtures/version-1/player.json", "utf8");
    const { saves } = JSON.parse(text).data;
    await importText(text);
    // These have a new version only so that the release refuses what they may now hold.
    const widened = ["maze-levels", "simon-options", "code-options", "cycles-options"];
    const unchanged = playerFormats(games).filter(
      (format) => format.name in saves && (versionOf(format) === 1 || widened.includes(format.name)),
    );
    expect(unchanged).toHaveLength(5);
    for (const format of unchanged)
      expect(savesInUse().player.file(format).value).toMatchObject(saves[format.name].data);
  });
});

test("Roll's courses share one row of the board, which counts who leads them", async () => {
  for (const id of ["1-01", "1-02"]) rollCourse(id);
  await addPlayer("Ben");
  rollCourse("1-01");
  const rows = rowsOf(roll, contestsIn(roll, await household(), today));
  expect(rows.map(linesOf)).toEqual([["★ Ann: 2 bests", "Ben: 1 best"]]);
  expect(rows[0].parts.map(({ key }) => key)).toEqual(["1-01", "1-02"]);
});
