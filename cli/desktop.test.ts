import { expect, test } from "vitest";
import { endingOf } from "./desktop";

test("a failure long after the start is a crash, and no reason to serve a browser", () => {
  expect(endingOf(null, "SIGSEGV", 600_000)).toEqual({ kind: "crashed", status: 139 });
  expect(endingOf(1, null, 600_000)).toEqual({ kind: "crashed", status: 1 });
  expect(endingOf(0, null, 600_000)).toEqual({ kind: "closed", status: 0 });
});
