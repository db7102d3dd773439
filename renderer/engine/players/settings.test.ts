import { expect, test } from "vitest";
import { scratchFolder } from "../../../tests/support/files";
import { folderHost } from "../../../tests/support/saves";
import { currentPlayer, loadSaves } from "./players";
import { settings } from "./settings";

test.each([
  [{ tilt: "off" }, { maze: false }],
  [{ tilt: "ask" }, {}],
  [
    { tilt: "on", tiltGames: ["simon"] },
    { maze: true, simon: true },
  ],
])("the released choice of tilt %j becomes %j", async (data, tiltIn) => {
  const host = folderHost(scratchFolder());
  await loadSaves(host);
  const text = JSON.stringify({ format: "settings", version: 1, data });
  await host.request("writeSaves", {
    writes: [{ name: `${currentPlayer().id}.settings`, text, asides: [] }],
  });
  await loadSaves(host);
  expect(settings.value.tiltIn).toEqual(tiltIn);
});
