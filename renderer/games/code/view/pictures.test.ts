import { expect, test, vi } from "vitest";
import { mute } from "../../../../tests/support/arcade";
import { memoryHost } from "../../../../tests/support/saves";
import { loadSaves } from "../../../engine/players/players";
import { vaultAt } from "../rules/heist";
import { lockPicture } from "./pictures";

test("a lock's example does not call its digits the code", async () => {
  await loadSaves(memoryHost());
  vi.stubGlobal("Path2D", function () {
    return mute();
  });
  const words = [];
  const paint = lockPicture(vaultAt(0).lock);
  paint(mute({ fillText: (text) => words.push(text) }), 620, 360);
  expect(words[0]).toBe("If the code were…");
});
