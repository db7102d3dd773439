import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expose } from "comlink";
import { expect, test } from "vitest";
import { BackgroundWorker } from "./background-worker";
import { notices } from "./notices";

/** A worker whose threads are message channels. The first `failures` of them die without an answer. */
function doubler(failures) {
  let started = 0;
  notices.value = [];
  return new BackgroundWorker(() => {
    const { port1, port2 } = new MessageChannel();
    if (started++ < failures) setTimeout(() => port1.dispatchEvent(new Event("error")));
    else expose({ double: (number) => number * 2 }, port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  });
}

test.each([
  [0, 42, 0],
  [1, 42, 1],
  [2, undefined, 1],
])("after %i failures the answer is %s, with %i notices", async (failures, answer, noticeCount) => {
  const worker = doubler(failures);
  expect([await worker.run((jobs) => jobs.double(21)), notices.value.length]).toEqual([answer, noticeCount]);
  expect(await worker.run((jobs) => jobs.double(1))).toBe(2);
  worker.stop();
});

test("stopping ends an open call quietly", async () => {
  const worker = doubler(1);
  const answer = worker.run((jobs) => jobs.double(21));
  worker.stop();
  expect([await answer, notices.value]).toEqual([undefined, []]);
});

test("a stopped worker is let go, even in the middle of a call", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const startAndStop = () => {
    const worker = new BackgroundWorker(() =>
      Object.assign(new EventTarget(), { postMessage() {}, terminate() {} }),
    );
    void worker.run((jobs) => jobs.double(21));
    worker.stop();
    return new WeakRef(worker);
  };
  const stopped = startAndStop();
  await expect.poll(() => (collectGarbage(), !stopped.deref()), { timeout: 10_000 }).toBe(true);
});
