import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFile, scratchFolder } from "../../tests/support/files";
import { listenTo } from "../../tests/support/sensor";
import { rememberAbsence } from "./remember-absence";

const none = { kind: "none" };
const reading = { kind: "reading" };

/** Starts a sensor that would report this, and says whether it was asked. */
async function isAsked(path, event) {
  const sensor = vi.fn((report) => report(event));
  await listenTo(rememberAbsence(sensor, path)).latestIs({ kind: expect.any(String) });
  return sensor.mock.calls.length > 0;
}

const holds = (path, text) => expect.poll(() => readFileSync(path, "utf8")).toBe(text);

test("a PC without a sensor is asked once, and again after a week", async () => {
  const path = join(scratchFolder(), "finding");
  expect(await isAsked(path, none)).toBe(true);
  await holds(path, "none");
  expect(await isAsked(path, none)).toBe(false);
  const eightDaysAgo = new Date(Date.now() - 8 * 86_400_000);
  utimesSync(path, eightDaysAgo, eightDaysAgo);
  expect(await isAsked(path, none)).toBe(true);
});

test("a sensor that has ever given a reading is looked for even after it went missing", async () => {
  const path = scratchFile("finding", "damaged");
  await isAsked(path, reading);
  await holds(path, "found");
  await isAsked(path, none);
  expect(await isAsked(path, reading)).toBe(true);
  await holds(path, "found");
});

test("a finding that cannot be kept costs only another search", async () => {
  const path = join(scratchFolder(), "missing/finding");
  expect([await isAsked(path, none), await isAsked(path, none)]).toEqual([true, true]);
});
