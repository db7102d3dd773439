import { beforeEach, expect, test } from "vitest";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players";
import { savesInUse } from "../../engine/saves/save";
import { climbLadder } from "./results";
import { readSetup } from "./rules/setup";
import { career } from "./saves";

beforeEach(() => loadSaves(memoryHost()));

const end = (mode, won) => climbLadder({ setup: readSetup(mode, "a"), won }, savesInUse().player);

test("only a win against the next rival climbs the ladder", () => {
  end("career-moth", true);
  end("career-pip", false);
  expect(career.value.beaten).toBe(0);
  end("career-pip", true);
  end("career-pip", true);
  expect(career.value.beaten).toBe(1);
});
