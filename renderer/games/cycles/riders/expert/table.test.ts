import { expect, test } from "vitest";
import { Table } from "./table";

const [slot, check, depth] = [7, 1234, 3];

// Each value was found in the window from 0 to 100.
test.each([
  ["an exact value settles any window", 50, [60, 70], 50],
  ["a lower bound settles a window below it", 150, [100, 150], 150],
  ["a lower bound leaves a window above it open", 150, [150, 200], undefined],
  ["an upper bound settles a window above it", -50, [-50, 0], -50],
  ["an upper bound leaves a window below it open", -50, [-100, -50], undefined],
])("%s", (_name, value, window, answer) => {
  const table = new Table();
  table.store(slot, check, depth, 0, 100, value, 2);
  expect(table.valueOf(slot, check, depth, ...window)).toBe(answer);
});

test("a shallower search gives only its move, and another position gives nothing", () => {
  const table = new Table();
  table.store(slot, check, depth, 0, 100, 50, 2);
  expect([table.valueOf(slot, check, depth + 1, 0, 100), table.moveOf(slot, check, 1)]).toEqual([
    undefined,
    2,
  ]);
  expect([table.valueOf(slot, check + 1, depth, 0, 100), table.moveOf(slot, check + 1, 1)]).toEqual([
    undefined,
    1,
  ]);
});
