import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { inputsByTick, recordedTicksSchema, TickRecorder } from "./tick-recorder";

test("any inputs come back at their ticks", () => {
  const anyRun = fc
    .integer({ min: 1, max: 5000 })
    .chain((kinds) =>
      fc.tuple(
        fc.constant(kinds),
        fc.array(
          fc.oneof({ arbitrary: fc.constant([]), weight: 9 }, fc.array(fc.nat(kinds - 1), { maxLength: 3 })),
          { minLength: 1, size: "large" },
        ),
      ),
    );
  fc.assert(
    fc.property(anyRun, ([kinds, ticks]) => {
      const recorder = new TickRecorder(kinds);
      for (const inputs of ticks) recorder.record(inputs);
      expect([...inputsByTick(v.parse(recordedTicksSchema, recorder.take()), kinds)]).toEqual(ticks);
      expect(recorder.take()).toBeUndefined();
    }),
  );
});
