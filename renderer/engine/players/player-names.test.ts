import { expect, test } from "vitest";
import { checkedName, freeName } from "./player-names";

test.each([
  "\u200B",
  "\u200D \u2060",
  "\u3164",
  "\u2800",
  "\u202E",
  "\uFE0F",
  "\u0301",
  "\u0007",
  "\u{E0041}",
])("the invisible name %j is refused, and replaced in an import", (name) => {
  expect(() => checkedName(name, [])).toThrow("characters");
  expect(freeName(name, [])).toBe("Player 1");
});

test.each(["Zoë\u200B", "Z\u200Doë", "\u202Azoë\u202C", "Zoe\u0308"])("%j is no second Zoë", (name) => {
  expect(() => checkedName(name, [{ name: "Zoë" }])).toThrow("already");
  expect(() => checkedName("Zoë", [{ name }])).toThrow("already");
  expect(freeName(name, [{ name: "Zoë" }])).toMatch(/^zoë 2$/i);
});

test.each(["👩‍🌾", "❤️", "می\u200Cروم", "हिन्दी"])("%s is kept whole", (name) => {
  expect(checkedName(name, [])).toBe(name);
});

test.each([
  ["Player 1", "Player 2"],
  ["Ann", "Ann 2"],
  ["Bo", "Bo"],
])("beside Player 1 and Ann, an imported %s is %s", (wanted, given) => {
  expect(freeName(wanted, [{ name: "Player 1" }, { name: "ann" }])).toBe(given);
});

test("a long name that is cut at a space is numbered on, however often it is imported", () => {
  const others = [{ name: "Alexandra Konstantin Roe" }, { name: "Alexandra Konstantin 2" }];
  expect(freeName("Alexandra Konstantin Roe", others)).toBe("Alexandra Konstantin 3");
});
