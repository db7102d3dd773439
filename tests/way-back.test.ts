import { expect, test } from "vitest";
import { maze } from "../renderer/games/maze";
import { campaignSetup } from "../renderer/games/maze/campaign";
import { roll } from "../renderer/games/roll";
import { courseSetup } from "../renderer/games/roll/courses";
import { wayBack } from "../renderer/levels/way-back";

test.each([
  ["/maze", maze, campaignSetup("1-01")],
  ["/maze/roll", roll, courseSetup("1-01")],
])("a game leads back to %s, or to the dailies if it was one", (path, game, setup) => {
  expect(wayBack(game, { setup, purpose: { kind: "play" } })).toEqual({ path });
  for (const purpose of [{ kind: "daily", date: "2026-12-25" }, { kind: "practice" }])
    expect(wayBack(game, { setup, purpose })).toEqual({ path: "/daily", label: "Back to Daily" });
});
