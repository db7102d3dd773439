import { beforeEach, expect, test } from "vitest";
import { memoryHost } from "../../../tests/support/saves";
import { loadSaves } from "../../engine/players/players";
import { unwrap, wrap } from "../../engine/saves/format";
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

test("a win outside the Career adds nothing to a finished ladder", () => {
  career.patch({ beaten: 12 });
  end("arcade", true);
  expect(career.value.beaten).toBe(12);
});

test("a save that counts more rivals than there are is read as a finished ladder", () => {
  const saved = wrap(career.format, { ...career.value, beaten: 15 });
  expect(unwrap(career.format, saved)).toMatchObject({ kind: "good", data: { beaten: 12 } });
});
