import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { faceOf } from "../renderer/engine/players/faces";
import {
  addPlayer,
  chooseFace,
  currentPlayer,
  household,
  removePlayer,
} from "../renderer/engine/players/players";
import { daily } from "../renderer/engine/results/daily";
import { trophyCase } from "../renderer/engine/results/trophies";
import { range } from "../renderer/engine/rules/lists";
import { versionOf } from "../renderer/engine/saves/format";
import { savesInUse } from "../renderer/engine/saves/save";
import { roll } from "../renderer/games/roll";
import { host } from "../renderer/host/host";
import { boardKey, leaveOnShelf, shelf, shelfLimit, takeOffShelf } from "../renderer/levels/library/shelf";
import { games } from "../renderer/shell/games";
import { contestsIn, rowsOf } from "../renderer/shell/household/contests";
import { exportPlayer, importPlayer, playerFormats } from "../renderer/shell/settings/player-transfer";
import {
  ann,
  board,
  crackIn,
  gift,
  holders,
  items,
  passed,
  restart,
  seenIn,
  startWithAnn,
  today,
} from "./support/ann";
import { dailyCode, hinted, ownLevel, playMaze, rollCourse } from "./support/endings";
import { linesOf } from "./support/household";
import { warnings } from "./support/saves";

startWithAnn();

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
