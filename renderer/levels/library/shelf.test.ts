import { beforeEach, expect, test } from "vitest";
import { memoryHost, warnings } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { notices } from "../../engine/system/notices";
import { boardOf } from "../board/board";
import { deleteLevel, keep, levelInEditor, putInEditor, saveDraft } from "./own-levels";
import { myLevels } from "./saves";
import { checkSharedLevel, share } from "./sharing";
import { isOnShelf, shelf } from "./shelf";

const kept = (level) => (keep(level), level);

beforeEach(async () => {
  await loadSaves(memoryHost());
  notices.value = [];
  putInEditor();
});

/** A row is solvable in two moves, unless it has a rock. */
const kind = {
  ownTiles: [""],
  ownFaultOf: () => undefined,
  bestOf: () => undefined,
  check: async ({ board }) =>
    board.tiles.includes("W")
      ? { isSolvable: false, describe: () => "No way." }
      : { isSolvable: true, fewestMoves: 2, describe: () => "Par 2." },
};
const draw = (row, more = {}) => saveDraft(levelInEditor(), { board: boardOf([row]), ...more });
const onShelf = () => shelf.value.left.map(({ board }) => board.tiles);

test("the shelf follows a level as it is kept, and not its drafts", async () => {
  await share(kept(draw("P.G")), kind);
  const draft = draw("PMG");
  expect(onShelf()).toEqual(["P.G"]);
  await checkSharedLevel(kept(draft), kind);
  expect(onShelf()).toEqual(["PMG"]);
});

test("a deleted level leaves the shelf, and the next one drawn has an ID of its own", async () => {
  const level = kept(draw("P.G"));
  await share(level, kind);
  deleteLevel(level.id);
  const next = kept(draw("PMG"));
  expect([onShelf(), next.id === level.id, isOnShelf(next.id)]).toEqual([[], false, false]);
});

test.each([
  ["has no solution", "PWG", {}, "No way."],
  ["needs more moves than its limit", "P.G", { limit: 1 }, "Par 2."],
  ["has no flag", "P..", {}, "the level has no flag (G)"],
])(
  "a level that %s is not shared, and leaves the shelf once it is kept so",
  async (_name, row, more, cause) => {
    await share(kept(draw("PMG")), kind);
    const broken = kept(draw(row, more));
    await checkSharedLevel(broken, kind);
    expect(onShelf()).toEqual([]);
    await share(broken, kind);
    expect([onShelf(), warnings().at(-1)]).toEqual([[], `“My level” cannot be on the shelf: ${cause}`]);
  },
);

test("its maker may share a level that the check cannot finish, by finishing it", async () => {
  await share(kept(draw("PWG")), { ...kind, bestOf: () => 7 });
  expect(onShelf()).toEqual(["PWG"]);
});

test("sharing a draft keeps it, and a second press shares nothing more", async () => {
  const draft = draw("P.G");
  await Promise.all([share(draft, kind), share(draft, kind)]);
  expect([onShelf(), myLevels.value]).toEqual([["P.G"], [draft]]);
});

test("a level that is deleted while it is being checked is not shared", async () => {
  const level = kept(draw("P.G"));
  const sharing = share(level, kind);
  deleteLevel(level.id);
  await sharing;
  expect(onShelf()).toEqual([]);
});
