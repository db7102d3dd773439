import * as v from "valibot";
import { expect, test } from "vitest";
import { requestSchemas } from "../electron/contract";
import { fileKinds } from "../electron/file-kinds";
import { loadSaves } from "../renderer/engine/players/players";
import { range } from "../renderer/engine/rules/lists";
import { readPlayerFile, writePlayerFile } from "../renderer/engine/saves/player-file";
import { readOwn, savesInUse } from "../renderer/engine/saves/save";
import { boardOf } from "../renderer/levels/board/board";
import { keep, levelInEditor, putInEditor, saveDraft } from "../renderer/levels/library/own-levels";
import { drafts, myLevels } from "../renderer/levels/library/saves";
import { games } from "../renderer/shell/games";
import { playerFormats } from "../renderer/shell/settings/player-transfer";
import { memoryHost, warnings } from "./support/saves";

const mebibyte = 1024 * 1024;
const board = boardOf(["PG".padEnd(64, "."), ...range(63).map(() => "")]);
const largest = (index) => ({ id: `l${1000 + index}`, name: "針".repeat(200), board });

/** A player whose levels have just filled their room, behind the same checks as the desktop's. */
async function fillMyLevels() {
  const host = memoryHost();
  await loadSaves({
    ...host,
    request: async (name, payload) => host.request(name, v.parse(requestSchemas[name], payload)),
  });
  const count = Math.floor((8 * mebibyte - 1) / (Buffer.byteLength(JSON.stringify(largest(0))) + 1));
  myLevels.set(range(count).map(largest));
  return count;
}

test("a Keep past 8 MiB of levels is refused with its cause, and saving goes on", async () => {
  const count = await fillMyLevels();
  putInEditor();
  keep(saveDraft(levelInEditor(), { name: largest(0).name, board }));
  expect([myLevels.value.length, drafts.value.all.length, await savesInUse().store.flush()]).toEqual([
    count,
    1,
    true,
  ]);
  expect(warnings()).toEqual([expect.stringContaining("room for 8 MiB")]);
  putInEditor("l1000");
  keep(saveDraft(levelInEditor(), { name: "Shorter" }));
  expect(myLevels.value[0].name).toBe("Shorter");
});

test("a player with full levels and more drafts than those is saved, exported and imported", async () => {
  await fillMyLevels();
  drafts.patch({ all: range(2500).map(largest) });
  expect(await savesInUse().store.flush()).toBe(true);
  const text = writePlayerFile(
    { name: "Ann" },
    [myLevels, drafts].map(({ format }) => [format, readOwn(format)]),
  );
  expect(v.is(requestSchemas.saveFile, { kind: "player", name: "Ann.json", text })).toBe(true);
  expect(Buffer.byteLength(text)).toBeLessThan(fileKinds.player.maxBytes);
  expect(readPlayerFile(text, playerFormats(games)).saves.map(([, data]) => data)).toEqual([
    myLevels.value,
    drafts.value,
  ]);
});
