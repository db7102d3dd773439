import { expect, onTestFinished } from "vitest";

/** Runs a sensor for the rest of the test. */
export function listenTo(sensor) {
  const running = new AbortController();
  const events = [];
  sensor(
    (event) => events.push(event),
    () => {},
    running.signal,
  );
  onTestFinished(() => running.abort());
  const latestIs = (shape) => expect.poll(() => events.at(-1), { timeout: 30_000 }).toMatchObject(shape);
  return { events, latestIs, stop: () => running.abort() };
}

/** Whether to skip a test for want of something. Where skips are forbidden, the test runs and fails. */
export const lacks = (isPresent) => !isPresent && !process.env.TILTCADE_TEST_NO_SKIPS;
